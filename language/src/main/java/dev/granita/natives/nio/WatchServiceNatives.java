package dev.granita.natives.nio;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Descriptor;
import dev.granita.os.DirectoryWatch;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.OperatingSystem;
import dev.granita.os.Pollable;
import dev.granita.os.Polling;
import dev.granita.vm.Jvm;
import java.util.List;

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

  @Native
  void configureBlocking(int descriptor, boolean blocks) {
    unix.run(() -> open(descriptor, Pollable.class).setBlocking(blocks));
  }

  /** The JDK only reads the first socket and writes the second, so a pipe will do. */
  @Native
  void socketpair(int[] ends) {
    Polling.PipeEnds pipe = unix.get(() -> os.polling().newPipe(true));
    ends[0] = pipe.reader();
    ends[1] = pipe.writer();
  }

  @Native
  int poll(int watch, int pipe) {
    return unix.get(
        () ->
            os.polling()
                .awaitReadable(List.of(open(watch, Pollable.class), open(pipe, Pollable.class))));
  }

  private <T> T open(int number, Class<T> kind) throws ErrnoException {
    Descriptor descriptor = unix.descriptor(number);
    if (!kind.isInstance(descriptor)) {
      throw new ErrnoException(Errno.EINVAL);
    }
    return kind.cast(descriptor);
  }
}
