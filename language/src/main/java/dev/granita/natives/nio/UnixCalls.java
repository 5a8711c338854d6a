package dev.granita.natives.nio;

import dev.granita.memory.BadAddressException;
import dev.granita.model.Allocation;
import dev.granita.model.GuestException;
import dev.granita.os.Descriptor;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/**
 * The conventions of {@code sun.nio.fs}: names are C strings, and errors {@code UnixException}s.
 */
final class UnixCalls {
  interface Call<T> {
    T make() throws ErrnoException;
  }

  interface Action {
    void make() throws ErrnoException;
  }

  private final Jvm jvm;

  UnixCalls(Jvm jvm) {
    this.jvm = jvm;
  }

  static byte[] encode(String name) {
    return name.getBytes(OperatingSystem.NAME_CHARSET);
  }

  String stringAt(long address) {
    MemorySegment rest = jvm.offHeap().sliceToEnd(address);
    ByteBuffer bytes =
        rest.asSlice(0, Math.min(rest.byteSize(), Integer.MAX_VALUE / 2)).asByteBuffer();
    for (int length = 0; length < bytes.limit(); length++) {
      if (bytes.get(length) == 0) {
        byte[] text = new byte[length];
        bytes.get(text);
        return new String(text, OperatingSystem.NAME_CHARSET);
      }
    }
    throw new BadAddressException(address, rest.byteSize() + 1);
  }

  Descriptor descriptor(int number) throws ErrnoException {
    return jvm.os().descriptors().get(number);
  }

  <T> T get(Call<T> call) {
    try {
      return call.make();
    } catch (ErrnoException e) {
      throw failure(e.errno());
    }
  }

  void run(Action action) {
    try {
      action.make();
    } catch (ErrnoException e) {
      throw failure(e.errno());
    }
  }

  /** For the calls that fail so often that they return their error. */
  static int errorOf(Action action) {
    try {
      action.make();
      return 0;
    } catch (ErrnoException e) {
      return e.errno().number();
    }
  }

  GuestException failure(Errno errno) {
    return new GuestException(
        Allocation.construct(
            jvm.classes().bootClass("sun/nio/fs/UnixException"), "(I)V", errno.number()));
  }
}
