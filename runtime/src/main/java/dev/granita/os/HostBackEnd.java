package dev.granita.os;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The host's own files, through NIO, past the context's {@code IOAccess}. */
final class HostBackEnd implements BackEnd {
  /** Named one by one, since {@code unix:*} also looks up the names of the owners. */
  private static final String STATUS =
      "unix:mode,ino,dev,rdev,nlink,uid,gid,size,lastAccessTime,lastModifiedTime,ctime";

  /** Class loaders look for many missing files, and an interpreter's stack is costly to trace. */
  private static final class Missing extends NoSuchFileException {
    private static final long serialVersionUID = 1L;

    Missing(String path) {
      super(path);
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }

  @Override
  public FileChannel open(String path, Set<OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    return FileChannel.open(Path.of(path), options, attributes);
  }

  @Override
  public FileStatus status(String path, LinkOption... options) throws IOException {
    Path file = Path.of(path);
    if (file.getFileSystem()
            .provider()
            .readAttributesIfExists(file, BasicFileAttributes.class, options)
        == null) {
      throw new Missing(path);
    }
    Map<String, Object> values = Files.readAttributes(file, STATUS, options);
    return new FileStatus(
        (int) value(values, "mode"),
        (long) value(values, "ino"),
        (long) value(values, "dev"),
        (long) value(values, "rdev"),
        (int) value(values, "nlink"),
        (int) value(values, "uid"),
        (int) value(values, "gid"),
        (long) value(values, "size"),
        (FileTime) value(values, "lastAccessTime"),
        (FileTime) value(values, "lastModifiedTime"),
        (FileTime) value(values, "ctime"));
  }

  private static Object value(Map<String, Object> values, String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  @Override
  public void checkAccess(String path, Set<AccessMode> modes) throws IOException {
    Path file = Path.of(path);
    file.getFileSystem().provider().checkAccess(file, modes.toArray(new AccessMode[0]));
  }

  @Override
  public List<String> list(String path) throws IOException {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(Path.of(path))) {
      for (Path entry : entries) {
        names.add(String.valueOf(entry.getFileName()));
      }
    }
    return names;
  }

  @Override
  public String realPath(String path) throws IOException {
    return Path.of(path).toRealPath().toString();
  }

  @Override
  public String readLink(String path) throws IOException {
    return Files.readSymbolicLink(Path.of(path)).toString();
  }

  @Override
  public DiskSpace space(String path) throws IOException {
    FileStore store = Files.getFileStore(Path.of(path));
    return new DiskSpace(
        store.getBlockSize(),
        store.getTotalSpace(),
        store.getUnallocatedSpace(),
        store.getUsableSpace());
  }

  @Override
  public void createDirectory(String path, FileAttribute<?>... attributes) throws IOException {
    Files.createDirectory(Path.of(path), attributes);
  }

  @Override
  public void createLink(String path, String existing) throws IOException {
    Files.createLink(Path.of(path), Path.of(existing));
  }

  @Override
  public void createSymbolicLink(String path, String target) throws IOException {
    Files.createSymbolicLink(Path.of(path), Path.of(target));
  }

  @Override
  public void delete(String path) throws IOException {
    Files.delete(Path.of(path));
  }

  @Override
  public void rename(String from, String to) throws IOException {
    Files.move(Path.of(from), Path.of(to), StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void setMode(String path, int mode) throws IOException {
    Files.setAttribute(Path.of(path), "unix:mode", mode);
  }

  @Override
  public void setUser(String path, int user, LinkOption... options) throws IOException {
    Files.setAttribute(Path.of(path), "unix:uid", user, options);
  }

  @Override
  public void setGroup(String path, int group, LinkOption... options) throws IOException {
    Files.setAttribute(Path.of(path), "unix:gid", group, options);
  }

  @Override
  public void setTimes(String path, FileTime accessed, FileTime modified, LinkOption... options)
      throws IOException {
    Files.getFileAttributeView(Path.of(path), BasicFileAttributeView.class, options)
        .setTimes(modified, accessed, null);
  }
}
