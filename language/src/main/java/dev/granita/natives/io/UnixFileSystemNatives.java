package dev.granita.natives.io;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.DiskSpace;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.FileCalls;
import dev.granita.os.FileStatus;
import dev.granita.os.OpenFlags;
import dev.granita.vm.Jvm;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** What {@code java.io.File} does. Most of it reports a failure as false, 0 or null. */
@Natives("java/io/UnixFileSystem")
final class UnixFileSystemNatives {
  // The constants of java.io.FileSystem.
  private static final int EXISTS = 1;
  private static final int REGULAR = 2;
  private static final int DIRECTORY = 4;
  private static final int SPACE_TOTAL = 0;
  private static final int SPACE_FREE = 1;

  /** Linux's {@code NAME_MAX}. */
  private static final int LONGEST_NAME = 255;

  private interface Change {
    void make() throws ErrnoException;
  }

  private final Jvm jvm;
  private final FileCalls files;
  private final Slot path;

  UnixFileSystemNatives(Jvm jvm) {
    this.jvm = jvm;
    files = jvm.os().files();
    path = jvm.classes().bootClass("java/io/File").slot("path");
  }

  @Native
  String canonicalize0(GuestObject self, String absolute) {
    try {
      return CanonicalPath.of(files, absolute);
    } catch (ErrnoException e) {
      throw FileDescriptors.failure(e);
    }
  }

  @Native
  int getBooleanAttributes0(GuestObject self, GuestObject file) {
    FileStatus status = statusOf(file);
    return status == null
        ? 0
        : EXISTS | (status.isRegular() ? REGULAR : 0) | (status.isDirectory() ? DIRECTORY : 0);
  }

  @Native
  long getLastModifiedTime0(GuestObject self, GuestObject file) {
    FileStatus status = statusOf(file);
    return status == null ? 0 : status.modified().toMillis();
  }

  @Native
  long getLength0(GuestObject self, GuestObject file) {
    FileStatus status = statusOf(file);
    return status == null ? 0 : status.size();
  }

  /** The guest's bits for the kinds of access are those of the system call. */
  @Native
  boolean checkAccess0(GuestObject self, GuestObject file, int access) {
    return succeeds(() -> files.access(pathOf(file), access));
  }

  @Native
  boolean setPermission0(
      GuestObject self, GuestObject file, int access, boolean enable, boolean ownerOnly) {
    int bits = access * (ownerOnly ? 0100 : 0111);
    String name = pathOf(file);
    return succeeds(
        () -> {
          int mode = files.status(name, true).mode();
          files.setMode(name, enable ? mode | bits : mode & ~bits);
        });
  }

  @Native
  boolean setReadOnly0(GuestObject self, GuestObject file) {
    return setPermission0(self, file, FileCalls.WRITABLE, false, false);
  }

  @Native
  boolean setLastModifiedTime0(GuestObject self, GuestObject file, long millis) {
    String name = pathOf(file);
    return succeeds(
        () ->
            files.setTimes(
                name, files.status(name, true).accessed(), FileTime.fromMillis(millis), true));
  }

  @Native
  boolean createFileExclusively0(GuestObject self, String name) {
    try {
      int flags = OpenFlags.READ_WRITE | OpenFlags.CREATE | OpenFlags.EXCLUSIVE;
      jvm.os().descriptors().close(files.open(name, flags, FileCalls.DEFAULT_FILE_MODE));
      return true;
    } catch (ErrnoException e) {
      if (e.errno() == Errno.EEXIST) {
        return false;
      }
      throw FileDescriptors.failure(e);
    }
  }

  @Native
  boolean createDirectory0(GuestObject self, GuestObject file) {
    return succeeds(() -> files.createDirectory(pathOf(file), FileCalls.DEFAULT_DIRECTORY_MODE));
  }

  @Native
  boolean delete0(GuestObject self, GuestObject file) {
    return succeeds(() -> files.remove(pathOf(file)));
  }

  @Native
  boolean rename0(GuestObject self, GuestObject from, GuestObject to) {
    return succeeds(() -> files.rename(pathOf(from), pathOf(to)));
  }

  @Native
  Object @Nullable [] list0(GuestObject self, GuestObject file) {
    try {
      return Allocation.arrayOf(
          jvm.classes().bootClass("java/lang/String"),
          files.list(pathOf(file)).stream().map(jvm.strings()::toGuest).toList());
    } catch (ErrnoException e) {
      return null;
    }
  }

  @Native
  long getSpace0(GuestObject self, GuestObject file, int kind) {
    try {
      DiskSpace space = files.space(pathOf(file));
      return switch (kind) {
        case SPACE_TOTAL -> space.total();
        case SPACE_FREE -> space.free();
        default -> space.usable();
      };
    } catch (ErrnoException e) {
      return 0;
    }
  }

  @Native
  static long getNameMax0(GuestObject self, @Nullable String directory) {
    return LONGEST_NAME;
  }

  private String pathOf(GuestObject file) {
    if (path.getObject(file) instanceof GuestObject text) {
      return jvm.strings().toHost(text);
    }
    throw Throw.nullPointer();
  }

  private @Nullable FileStatus statusOf(GuestObject file) {
    try {
      return files.status(pathOf(file), true);
    } catch (ErrnoException e) {
      return null;
    }
  }

  private static boolean succeeds(Change change) {
    try {
      change.make();
      return true;
    } catch (ErrnoException e) {
      return false;
    }
  }
}
