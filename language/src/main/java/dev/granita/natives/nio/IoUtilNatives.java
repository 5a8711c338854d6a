package dev.granita.natives.nio;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.os.DescriptorTable;
import dev.granita.os.ErrnoException;
import dev.granita.os.Pollable;
import dev.granita.os.Polling;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;

@Natives("sun/nio/ch/IOUtil")
final class IoUtilNatives {
  private static final int DRAINED_AT_ONCE = 16;

  private final FileDescriptors descriptors;
  private final DescriptorTable table;
  private final Polling polling;

  IoUtilNatives(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
    table = jvm.os().descriptors();
    polling = jvm.os().polling();
  }

  /** Gives a call's result or its {@link IoStatus}, or throws the guest's {@code IOException}. */
  static int orStatus(UnixCalls.Call<Integer> call) {
    try {
      return call.make();
    } catch (ErrnoException e) {
      return IoStatus.of(e, FileDescriptors::failure);
    }
  }

  /** A file is always ready, so the mode makes no difference to it. */
  @Native
  void configureBlocking(GuestObject fd, boolean blocking) {
    descriptors.run(
        fd,
        descriptor -> {
          if (descriptor instanceof Pollable pollable) {
            pollable.setBlocking(blocking);
          }
        });
  }

  /** The number of the end that reads is in the upper half. */
  @Native
  long makePipe(boolean blocking) {
    try {
      Polling.PipeEnds ends = polling.newPipe(blocking);
      return (long) ends.reader() << Integer.SIZE | ends.writer();
    } catch (ErrnoException e) {
      throw FileDescriptors.failure(e);
    }
  }

  @Native
  int write1(int number, byte value) {
    return orStatus(() -> table.get(number).write(ByteBuffer.wrap(new byte[] {value})));
  }

  @Native
  int drain1(int number) {
    int count = discard(number, 1);
    return count == IoStatus.UNAVAILABLE ? 0 : count;
  }

  /** Reads all there is, and tells whether there was anything. */
  @Native
  boolean drain(int number) {
    int count = discard(number, DRAINED_AT_ONCE);
    boolean any = count > 0;
    while (count == DRAINED_AT_ONCE) {
      count = discard(number, DRAINED_AT_ONCE);
    }
    return any;
  }

  private int discard(int number, int most) {
    return orStatus(() -> table.get(number).read(ByteBuffer.allocate(most)));
  }

  @Native
  int fdVal(GuestObject fd) {
    return descriptors.numberOf(fd);
  }

  @Native
  void setfdVal(GuestObject fd, int number) {
    descriptors.setNumber(fd, number);
  }

  @Native
  static int fdLimit() {
    return DescriptorTable.LIMIT;
  }

  /** Linux's limit on the buffers of one scattering or gathering call. */
  @Native
  static int iovMax() {
    return 1024;
  }

  /** Linux's limit on the bytes of one gathering call. */
  @Native
  static long writevMax() {
    return Integer.MAX_VALUE;
  }
}
