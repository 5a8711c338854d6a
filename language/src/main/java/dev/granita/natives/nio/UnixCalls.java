package dev.granita.natives.nio;

import dev.granita.model.Allocation;
import dev.granita.model.GuestException;
import dev.granita.natives.io.NativeMemory;
import dev.granita.os.Descriptor;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;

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
  private final NativeMemory memory;

  UnixCalls(Jvm jvm) {
    this.jvm = jvm;
    memory = new NativeMemory(jvm);
  }

  static byte[] encode(String name) {
    return name.getBytes(OperatingSystem.NAME_CHARSET);
  }

  String stringAt(long address) {
    return new String(memory.stringAt(address), OperatingSystem.NAME_CHARSET);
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
