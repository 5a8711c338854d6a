package dev.granita.natives.nio;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.model.Execution;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.natives.io.NativeMemory;
import dev.granita.os.Descriptor;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;

/**
 * What a {@code FileChannel} does, apart from {@link DispatcherNatives} and {@link
 * FileMappingNatives}.
 */
@Natives("sun/nio/ch/UnixFileDispatcherImpl")
@SuppressWarnings("DoNotCallSuggester") // Some calls can only fail here.
final class UnixFileDispatcherNatives {
  // The results that FileDispatcher defines.
  private static final int NO_LOCK = -1;
  private static final int LOCKED = 0;
  private static final int LOCK_INTERRUPTED = 2;

  private static final long LOCK_RETRY_MILLIS = 10;

  private final FileDescriptors descriptors;
  private final NativeMemory memory;

  UnixFileDispatcherNatives(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
    memory = new NativeMemory(jvm);
  }

  @Native
  int pread0(GuestObject fd, long address, int length, long position) {
    return (int)
        ChannelCalls.orEnd(
            descriptors.call(fd, file -> file.readAt(memory.target(address, length), position)));
  }

  @Native
  int pwrite0(GuestObject fd, long address, int length, long position) {
    return (int)
        descriptors.call(fd, file -> file.writeAt(memory.source(address, length), position));
  }

  @Native
  int force0(GuestObject fd, boolean metadata) {
    descriptors.run(fd, file -> file.sync(metadata));
    return 0;
  }

  /** A negative offset asks for the position. */
  @Native
  long seek0(GuestObject fd, long offset) {
    return descriptors.call(fd, file -> offset < 0 ? file.position() : file.seek(offset));
  }

  @Native
  int truncate0(GuestObject fd, long size) {
    descriptors.run(fd, file -> file.setSize(size));
    return 0;
  }

  @Native
  long size0(GuestObject fd) {
    return descriptors.call(fd, Descriptor::size);
  }

  @Native
  int available0(GuestObject fd) {
    return Math.clamp(descriptors.call(fd, Descriptor::available), 0, Integer.MAX_VALUE);
  }

  @Native
  boolean isOther0(GuestObject fd) {
    return descriptors.call(fd, file -> file.isRegularFile() || file.isDirectory() ? 0 : 1) != 0;
  }

  /**
   * A blocking request waits a little and then reports an interruption. The channel asks again for
   * as long as it is open, so closing it or interrupting the thread ends the wait.
   */
  @Native
  int lock0(GuestObject fd, boolean blocking, long position, long size, boolean shared) {
    int result =
        (int) descriptors.call(fd, file -> file.tryLock(position, size, shared) ? LOCKED : NO_LOCK);
    if (result == LOCKED || !blocking) {
      return result;
    }
    TruffleSafepoint.<Long>setBlockedThreadInterruptible(
        Execution.current().site, Thread::sleep, LOCK_RETRY_MILLIS);
    return LOCK_INTERRUPTED;
  }

  @Native
  void release0(GuestObject fd, long position, long size) {
    descriptors.run(fd, file -> file.unlock(position, size));
  }

  @Native
  void closeIntFD(int number) {
    descriptors.close(number);
  }

  @Native
  static int setDirect0(GuestObject fd) {
    throw FileDescriptors.failure(new ErrnoException(Errno.ENOTSUP));
  }
}
