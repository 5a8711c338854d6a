package dev.granita.os;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.TruffleLanguage;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The files that the embedder gave the context: none, the host's, or a custom file system. */
final class TruffleBackEnd implements BackEnd {
  private static final List<TruffleFile.AttributeDescriptor<?>> UNIX_STATUS =
      List.of(
          TruffleFile.UNIX_MODE,
          TruffleFile.UNIX_INODE,
          TruffleFile.UNIX_DEV,
          TruffleFile.UNIX_RDEV,
          TruffleFile.UNIX_NLINK,
          TruffleFile.UNIX_UID,
          TruffleFile.UNIX_GID,
          TruffleFile.SIZE,
          TruffleFile.LAST_ACCESS_TIME,
          TruffleFile.LAST_MODIFIED_TIME,
          TruffleFile.UNIX_CTIME);
  private static final List<TruffleFile.AttributeDescriptor<?>> BASIC_STATUS =
      List.of(
          TruffleFile.IS_DIRECTORY,
          TruffleFile.IS_SYMBOLIC_LINK,
          TruffleFile.SIZE,
          TruffleFile.LAST_ACCESS_TIME,
          TruffleFile.LAST_MODIFIED_TIME);

  private final TruffleLanguage.Env env;

  TruffleBackEnd(TruffleLanguage.Env env) {
    this.env = env;
  }

  private TruffleFile file(String path) {
    return env.getPublicTruffleFile(path);
  }

  @Override
  public SeekableByteChannel open(
      String path, Set<OpenOption> options, FileAttribute<?>... attributes) throws IOException {
    return file(path).newByteChannel(options, attributes);
  }

  @Override
  public FileStatus status(String path, LinkOption... options) throws IOException {
    TruffleFile.Attributes values;
    try {
      values = file(path).getAttributes(UNIX_STATUS, options);
    } catch (UnsupportedOperationException | IllegalArgumentException _) {
      return basicStatus(file(path), options);
    }
    for (TruffleFile.AttributeDescriptor<?> attribute : UNIX_STATUS) {
      if (values.get(attribute) == null) {
        return basicStatus(file(path), options);
      }
    }
    return new FileStatus(
        values.get(TruffleFile.UNIX_MODE),
        values.get(TruffleFile.UNIX_INODE),
        values.get(TruffleFile.UNIX_DEV),
        values.get(TruffleFile.UNIX_RDEV),
        values.get(TruffleFile.UNIX_NLINK),
        values.get(TruffleFile.UNIX_UID),
        values.get(TruffleFile.UNIX_GID),
        values.get(TruffleFile.SIZE),
        values.get(TruffleFile.LAST_ACCESS_TIME),
        values.get(TruffleFile.LAST_MODIFIED_TIME),
        values.get(TruffleFile.UNIX_CTIME));
  }

  /**
   * A custom file system need only have basic attributes. The JDK tells files apart by inode, so
   * there a hash of the real path stands in for one.
   */
  private static FileStatus basicStatus(TruffleFile file, LinkOption... options)
      throws IOException {
    TruffleFile.Attributes values = file.getAttributes(BASIC_STATUS, options);
    int mode =
        Boolean.TRUE.equals(values.get(TruffleFile.IS_SYMBOLIC_LINK))
            ? FileStatus.SYMBOLIC_LINK | 0777
            : Boolean.TRUE.equals(values.get(TruffleFile.IS_DIRECTORY))
                ? FileStatus.DIRECTORY | 0755
                : FileStatus.REGULAR | 0644;
    long inode = 0;
    for (int c : file.getCanonicalFile(options).getPath().chars().toArray()) {
      inode = (inode ^ c) * 0x100000001B3L;
    }
    FileTime modified =
        Objects.requireNonNullElse(
            values.get(TruffleFile.LAST_MODIFIED_TIME), FileTime.fromMillis(0));
    FileTime accessed =
        Objects.requireNonNullElse(values.get(TruffleFile.LAST_ACCESS_TIME), modified);
    return new FileStatus(
        mode, inode, 1, 0, 1, 0, 0, values.get(TruffleFile.SIZE), accessed, modified, modified);
  }

  @Override
  public void checkAccess(String path, Set<AccessMode> modes) throws IOException {
    // The tests below give no reason for a refusal. This throws the reason, if the path is at
    // fault.
    FileStatus _ = status(path);
    TruffleFile file = file(path);
    for (AccessMode mode : modes) {
      boolean allowed =
          switch (mode) {
            case READ -> file.isReadable();
            case WRITE -> file.isWritable();
            case EXECUTE -> file.isExecutable();
          };
      if (!allowed) {
        throw new AccessDeniedException(path);
      }
    }
  }

  @Override
  public List<String> list(String path) throws IOException {
    return file(path).list().stream().map(TruffleFile::getName).toList();
  }

  @Override
  public String realPath(String path) throws IOException {
    return file(path).getCanonicalFile().getPath();
  }

  @Override
  public String readLink(String path) throws IOException {
    return file(path).readSymbolicLink().getPath();
  }

  @Override
  public DiskSpace space(String path) throws IOException {
    TruffleFile.FileStoreInfo store = file(path).getFileStoreInfo();
    return new DiskSpace(
        store.getBlockSize(),
        store.getTotalSpace(),
        store.getUnallocatedSpace(),
        store.getUsableSpace());
  }

  @Override
  public void createDirectory(String path, FileAttribute<?>... attributes) throws IOException {
    file(path).createDirectory(attributes);
  }

  @Override
  public void createLink(String path, String existing) throws IOException {
    file(path).createLink(file(existing));
  }

  @Override
  public void createSymbolicLink(String path, String target) throws IOException {
    file(path).createSymbolicLink(file(target));
  }

  @Override
  public void delete(String path) throws IOException {
    file(path).delete();
  }

  @Override
  public void rename(String from, String to) throws IOException {
    TruffleFile source = file(from);
    TruffleFile target = file(to);
    try {
      source.move(target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } catch (AtomicMoveNotSupportedException e) {
      // Within a device, this is a custom file system that can only copy and delete.
      FileStatus moved = status(from, LinkOption.NOFOLLOW_LINKS);
      if (moved.isDirectory()
          || target.isDirectory(LinkOption.NOFOLLOW_LINKS)
          || moved.device() != status(target.getAbsoluteFile().getParent().getPath()).device()) {
        throw e;
      } else if (!target.exists() || !source.isSameFile(target)) {
        source.move(target, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  @Override
  public void setMode(String path, int mode) throws IOException {
    file(path).setAttribute(TruffleFile.UNIX_MODE, mode);
  }

  @Override
  public void setUser(String path, int user, LinkOption... options) throws IOException {
    file(path).setAttribute(TruffleFile.UNIX_UID, user, options);
  }

  @Override
  public void setGroup(String path, int group, LinkOption... options) throws IOException {
    file(path).setAttribute(TruffleFile.UNIX_GID, group, options);
  }

  @Override
  public void setTimes(String path, FileTime accessed, FileTime modified, LinkOption... options)
      throws IOException {
    file(path).setLastAccessTime(accessed, options);
    file(path).setLastModifiedTime(modified, options);
  }
}
