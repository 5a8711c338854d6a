package dev.granita.natives.nio;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Descriptor;
import dev.granita.os.DirectoryWatch;
import dev.granita.os.Doorbell;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;

@Natives("sun/nio/fs/LinuxWatchService")
final class WatchServiceNatives {
  private final OperatingSystem os;
  private final UnixCalls unix;

  WatchServiceNatives(Jvm jvm) {
    os = jvm.os();
    unix = new UnixCalls(jvm);
  }

  @Native
  static int eventSize() {
    return DirectoryWatch.HEADER_BYTES;
  }

  @Native
  static int[] eventOffsets() {
    return new int[] {0, 4, 8, 12, DirectoryWatch.HEADER_BYTES};
  }

  @Native
  int inotifyInit() {
    return unix.get(os::newDirectoryWatch);
  }

  @Native
  int inotifyAddWatch(int descriptor, long path, int mask) {
    return unix.get(() -> open(descriptor, DirectoryWatch.class).add(unix.stringAt(path), mask));
  }

  @Native
  void inotifyRmWatch(int descriptor, int watch) {
    unix.run(() -> open(descriptor, DirectoryWatch.class).remove(watch));
  }

  /** The JDK only turns blocking off, and its two descriptors never block. */
  @Native
  static void configureBlocking(int descriptor, boolean blocks) {}

  @Native
  void socketpair(int[] ends) {
    System.arraycopy(unix.get(() -> Doorbell.open(os.descriptors())), 0, ends, 0, 2);
  }

  @Native
  int poll(int watch, int bell) {
    return unix.get(
        () -> open(watch, DirectoryWatch.class).awaitEither(open(bell, Doorbell.class)));
  }

  private <T> T open(int number, Class<T> kind) throws ErrnoException {
    Descriptor descriptor = unix.descriptor(number);
    if (!kind.isInstance(descriptor)) {
      throw new ErrnoException(Errno.EINVAL);
    }
    return kind.cast(descriptor);
  }
}
