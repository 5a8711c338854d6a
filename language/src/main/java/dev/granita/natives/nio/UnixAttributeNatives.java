package dev.granita.natives.nio;

import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Accounts;
import dev.granita.os.DiskSpace;
import dev.granita.os.Errno;
import dev.granita.os.FileCalls;
import dev.granita.os.FileStatus;
import dev.granita.vm.Jvm;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** The provider's calls on the attributes of files and of file systems. */
@Natives("sun/nio/fs/UnixNativeDispatcher")
@SuppressWarnings("DoNotCallSuggester") // Some calls can only fail here.
final class UnixAttributeNatives {
  private static final int AT_WORKING_DIRECTORY = -100;
  private static final int AT_NO_FOLLOW = 0x100;

  private final FileCalls files;
  private final UnixCalls unix;

  UnixAttributeNatives(Jvm jvm) {
    files = jvm.os().files();
    unix = new UnixCalls(jvm);
  }

  @Native
  int access0(long path, int bits) {
    return UnixCalls.errorOf(() -> files.access(unix.stringAt(path), bits));
  }

  @Native
  int stat0(long path, GuestObject attributes) {
    return UnixCalls.errorOf(() -> fill(attributes, files.status(unix.stringAt(path), true)));
  }

  @Native
  void lstat0(long path, GuestObject attributes) {
    unix.run(() -> fill(attributes, files.status(unix.stringAt(path), false)));
  }

  @Native
  void fstat0(int descriptor, GuestObject attributes) {
    unix.run(() -> fill(attributes, unix.descriptor(descriptor).status()));
  }

  @Native
  void statvfs0(long path, GuestObject attributes) {
    DiskSpace space = unix.get(() -> files.space(unix.stringAt(path)));
    long block = Math.max(1, space.blockSize());
    InstanceClass type = attributes.guestClass();
    type.slot("f_frsize").setLong(attributes, block);
    type.slot("f_blocks").setLong(attributes, space.total() / block);
    type.slot("f_bfree").setLong(attributes, space.free() / block);
    type.slot("f_bavail").setLong(attributes, space.usable() / block);
  }

  @Native
  void chmod0(long path, int mode) {
    unix.run(() -> files.setMode(unix.stringAt(path), mode));
  }

  @Native
  void fchmod0(int descriptor, int mode) {
    unix.run(() -> files.setMode(unix.descriptor(descriptor).path(), mode));
  }

  @Native
  void chown0(long path, int user, int group) {
    unix.run(() -> files.setOwner(unix.stringAt(path), user, group, true));
  }

  @Native
  void lchown0(long path, int user, int group) {
    unix.run(() -> files.setOwner(unix.stringAt(path), user, group, false));
  }

  @Native
  void fchown0(int descriptor, int user, int group) {
    unix.run(() -> files.setOwner(unix.descriptor(descriptor).path(), user, group, true));
  }

  @Native
  void futimens0(int descriptor, long accessed, long modified) {
    unix.run(
        () ->
            files.setTimes(
                unix.descriptor(descriptor).path(), time(accessed), time(modified), true));
  }

  @Native
  void utimensat0(int directory, long path, long accessed, long modified, int flags) {
    if (directory != AT_WORKING_DIRECTORY) {
      throw unix.failure(Errno.ENOTSUP);
    }
    unix.run(
        () ->
            files.setTimes(
                unix.stringAt(path), time(accessed), time(modified), (flags & AT_NO_FOLLOW) == 0));
  }

  @Native
  byte[] getpwuid(int user) {
    return nameOf(Accounts.USERS, user);
  }

  @Native
  byte[] getgrgid(int group) {
    return nameOf(Accounts.GROUPS, group);
  }

  @Native
  int getpwnam0(long name) {
    return Accounts.USERS.idOf(files, unix.stringAt(name));
  }

  @Native
  int getgrnam0(long name) {
    return Accounts.GROUPS.idOf(files, unix.stringAt(name));
  }

  // The provider tries extended attributes even when it was told that there are none. These answer
  // as a file system does that has none and can store none.

  @Native
  static int flistxattr(int descriptor, long list, int size) {
    return 0;
  }

  @Native
  int fgetxattr0(int descriptor, long name, long value, int length) {
    throw unix.failure(Errno.ENODATA);
  }

  @Native
  void fsetxattr0(int descriptor, long name, long value, int length) {
    throw unix.failure(Errno.ENOTSUP);
  }

  @Native
  void fremovexattr0(int descriptor, long name) {
    throw unix.failure(Errno.ENODATA);
  }

  private byte[] nameOf(Accounts accounts, int id) {
    String name = accounts.nameOf(files, id);
    if (name == null) {
      throw unix.failure(Errno.ENOENT);
    }
    return UnixCalls.encode(name);
  }

  private static FileTime time(long nanos) {
    return FileTime.from(nanos, TimeUnit.NANOSECONDS);
  }

  private static void fill(GuestObject attributes, FileStatus status) {
    InstanceClass type = attributes.guestClass();
    type.slot("st_mode").setInt(attributes, status.mode());
    type.slot("st_ino").setLong(attributes, status.inode());
    type.slot("st_dev").setLong(attributes, status.device());
    type.slot("st_rdev").setLong(attributes, status.representedDevice());
    type.slot("st_nlink").setInt(attributes, status.links());
    type.slot("st_uid").setInt(attributes, status.user());
    type.slot("st_gid").setInt(attributes, status.group());
    type.slot("st_size").setLong(attributes, status.size());
    fillTime(attributes, "st_atime_sec", "st_atime_nsec", status.accessed());
    fillTime(attributes, "st_mtime_sec", "st_mtime_nsec", status.modified());
    fillTime(attributes, "st_ctime_sec", "st_ctime_nsec", status.changed());
  }

  private static void fillTime(
      GuestObject attributes, String seconds, String nanos, FileTime time) {
    Instant instant = time.toInstant();
    attributes.guestClass().slot(seconds).setLong(attributes, instant.getEpochSecond());
    attributes.guestClass().slot(nanos).setLong(attributes, instant.getNano());
  }
}
