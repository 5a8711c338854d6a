package dev.granita.os;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.LinkOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The system calls that take a path. A relative path starts at the working directory. */
public final class FileCalls {
  // The bits that access() tests.
  public static final int READABLE = 4;
  public static final int WRITABLE = 2;
  public static final int EXECUTABLE = 1;

  /** The mode of a new file that leaves everything to the umask. */
  public static final int DEFAULT_FILE_MODE = 0666;

  public static final int DEFAULT_DIRECTORY_MODE = 0777;

  private final Namespace namespace;
  private final DescriptorTable descriptors;
  private final Map<String, Descriptor> devices;

  FileCalls(Namespace namespace, DescriptorTable descriptors, Map<String, Descriptor> devices) {
    this.namespace = namespace;
    this.descriptors = descriptors;
    this.devices = devices;
  }

  /** Opens a file with {@link OpenFlags}, and gives the number of its descriptor. */
  public int open(String path, int flags, int mode) throws ErrnoException {
    Descriptor device = devices.get(path);
    if (device != null && OpenFlags.has(flags, OpenFlags.CREATE | OpenFlags.EXCLUSIVE)) {
      throw new ErrnoException(Errno.EEXIST);
    }
    return descriptors.add(device != null ? device : openFile(path, flags, mode));
  }

  Descriptor openFile(String path, int flags, int mode) throws ErrnoException {
    boolean writes = OpenFlags.writes(flags);
    Location file = writes ? namespace.forWriting(path) : namespace.forReading(path);
    // Look first, since a custom file system need not be able to open a directory.
    FileStatus existing =
        writes ? null : file.statusOrNull(!OpenFlags.has(flags, OpenFlags.NO_FOLLOW));
    if (existing != null && existing.isSymbolicLink()) {
      throw new ErrnoException(Errno.ELOOP);
    }
    if (existing != null && existing.isDirectory()) {
      return new Directory(file, existing);
    }
    FileAttribute<?>[] attributes =
        OpenFlags.has(flags, OpenFlags.CREATE)
            ? permissions(mode, DEFAULT_FILE_MODE)
            : new FileAttribute<?>[0];
    SeekableByteChannel channel =
        HostCall.get(
            () -> file.backEnd().open(file.path(), OpenFlags.toOptions(flags), attributes));
    try {
      FileStatus status = existing != null ? existing : file.status(true);
      return status.isRegular()
          ? new RegularFile(file, status, flags, channel)
          : Stream.ofSpecialFile(status, flags, channel);
    } catch (ErrnoException e) {
      HostCall.run(channel::close);
      throw e;
    }
  }

  /** Reads a whole file, as the C library reads its tables. */
  public byte[] readAll(String path) throws ErrnoException {
    Descriptor file = openFile(path, OpenFlags.READ_ONLY, 0);
    try {
      ByteArrayOutputStream contents = new ByteArrayOutputStream();
      byte[] chunk = new byte[8192];
      for (int count; (count = file.read(ByteBuffer.wrap(chunk))) > 0; ) {
        contents.write(chunk, 0, count);
      }
      return contents.toByteArray();
    } finally {
      file.close();
    }
  }

  public FileStatus status(String path, boolean followLinks) throws ErrnoException {
    Descriptor device = devices.get(path);
    return device != null ? device.status() : namespace.forReading(path).status(followLinks);
  }

  /** Checks that a file exists, and allows what the bits ask for. */
  public void access(String path, int bits) throws ErrnoException {
    if (devices.containsKey(path)) {
      if ((bits & EXECUTABLE) != 0) {
        throw new ErrnoException(Errno.EACCES);
      }
      return;
    }
    Set<AccessMode> modes = EnumSet.noneOf(AccessMode.class);
    if ((bits & READABLE) != 0) {
      modes.add(AccessMode.READ);
    }
    if ((bits & WRITABLE) != 0) {
      modes.add(AccessMode.WRITE);
    }
    if ((bits & EXECUTABLE) != 0) {
      modes.add(AccessMode.EXECUTE);
    }
    Location file =
        (bits & WRITABLE) != 0 ? namespace.forWriting(path) : namespace.forReading(path);
    HostCall.run(() -> file.backEnd().checkAccess(file.path(), modes));
  }

  /** The names in a directory, without {@code .} and {@code ..}. */
  public List<String> list(String path) throws ErrnoException {
    Location file = namespace.forReading(path);
    return HostCall.get(() -> file.backEnd().list(file.path()));
  }

  public String realPath(String path) throws ErrnoException {
    Location file = namespace.forReading(path);
    return HostCall.get(() -> file.backEnd().realPath(file.path()));
  }

  public String readLink(String path) throws ErrnoException {
    Location file = namespace.forReading(path);
    return HostCall.get(() -> file.backEnd().readLink(file.path()));
  }

  public DiskSpace space(String path) throws ErrnoException {
    Location file = namespace.forReading(path);
    return HostCall.get(() -> file.backEnd().space(file.path()));
  }

  public void createDirectory(String path, int mode) throws ErrnoException {
    Location file = namespace.forWriting(path);
    HostCall.run(
        () ->
            file.backEnd().createDirectory(file.path(), permissions(mode, DEFAULT_DIRECTORY_MODE)));
  }

  public void createLink(String path, String existing) throws ErrnoException {
    Location file = namespace.forWriting(path);
    String target = namespace.forWriting(existing).path();
    HostCall.run(() -> file.backEnd().createLink(file.path(), target));
  }

  public void createSymbolicLink(String path, String target) throws ErrnoException {
    Location file = namespace.forWriting(path);
    HostCall.run(() -> file.backEnd().createSymbolicLink(file.path(), target));
  }

  /** C's {@code remove}: takes a file or an empty directory. */
  public void remove(String path) throws ErrnoException {
    Location file = namespace.forWriting(path);
    HostCall.run(() -> file.backEnd().delete(file.path()));
  }

  public void unlink(String path) throws ErrnoException {
    if (status(path, false).isDirectory()) {
      throw new ErrnoException(Errno.EISDIR);
    }
    remove(path);
  }

  public void removeDirectory(String path) throws ErrnoException {
    if (!status(path, false).isDirectory()) {
      throw new ErrnoException(Errno.ENOTDIR);
    }
    remove(path);
  }

  public void rename(String from, String to) throws ErrnoException {
    Location file = namespace.forWriting(from);
    String target = namespace.forWriting(to).path();
    HostCall.run(() -> file.backEnd().rename(file.path(), target));
  }

  public void setMode(String path, int mode) throws ErrnoException {
    Location file = namespace.forWriting(path);
    HostCall.run(() -> file.backEnd().setMode(file.path(), mode & 07777));
  }

  /** Changes the user and the group of a file, except where the new one is -1. */
  public void setOwner(String path, int user, int group, boolean followLinks)
      throws ErrnoException {
    Location file = namespace.forWriting(path);
    LinkOption[] options = Location.linkOptions(followLinks);
    if (user != -1) {
      HostCall.run(() -> file.backEnd().setUser(file.path(), user, options));
    }
    if (group != -1) {
      HostCall.run(() -> file.backEnd().setGroup(file.path(), group, options));
    }
  }

  public void setTimes(String path, FileTime accessed, FileTime modified, boolean followLinks)
      throws ErrnoException {
    Location file = namespace.forWriting(path);
    HostCall.run(
        () ->
            file.backEnd()
                .setTimes(file.path(), accessed, modified, Location.linkOptions(followLinks)));
  }

  /** Asks for nothing in the usual case, so that file systems without permissions work. */
  private static FileAttribute<?>[] permissions(int mode, int defaultMode) {
    if (mode == defaultMode) {
      return new FileAttribute<?>[0];
    }
    StringBuilder letters = new StringBuilder("rwxrwxrwx");
    for (int i = 0; i < letters.length(); i++) {
      if ((mode & (0400 >> i)) == 0) {
        letters.setCharAt(i, '-');
      }
    }
    return new FileAttribute<?>[] {
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(letters.toString()))
    };
  }
}
