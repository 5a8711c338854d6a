package dev.granita.natives.nio;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.NativeMemory;
import dev.granita.os.Descriptor;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;

/** The contents' part of {@code Files.copy}. */
@Natives("sun/nio/fs/UnixFileSystem")
final class FileCopyNatives {
  private final NativeMemory memory;
  private final UnixCalls unix;

  FileCopyNatives(Jvm jvm) {
    memory = new NativeMemory(jvm);
    unix = new UnixCalls(jvm);
  }

  @Native
  void bufferedCopy0(int target, int source, long buffer, int size, long cancelFlag) {
    copy(target, source, cancelFlag);
  }

  /** Copies to the end, or until the {@code int} at {@code cancelFlag}, if there is one, is set. */
  void copy(int target, int source, long cancelFlag) {
    unix.run(
        () -> {
          Descriptor from = unix.descriptor(source);
          Descriptor to = unix.descriptor(target);
          Transfer.copy(
              Long.MAX_VALUE,
              (chunk, _) -> from.read(chunk),
              (chunk, _) -> {
                if (cancelFlag != 0 && memory.source(cancelFlag, Integer.BYTES).getInt() != 0) {
                  throw new ErrnoException(Errno.ECANCELED);
                }
                return to.write(chunk);
              });
        });
  }
}
