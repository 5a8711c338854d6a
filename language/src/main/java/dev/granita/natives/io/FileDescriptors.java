package dev.granita.natives.io;

import dev.granita.model.GuestException;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import dev.granita.os.Descriptor;
import dev.granita.os.DescriptorTable;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;

/** Leads from the guest's {@code java.io.FileDescriptor}s to the descriptors behind them. */
public final class FileDescriptors {
  static final int CLOSED = -1;

  /** System calls on one descriptor. */
  @FunctionalInterface
  public interface Call {
    long on(Descriptor descriptor) throws ErrnoException;
  }

  /** System calls on one descriptor, with no result. */
  @FunctionalInterface
  public interface Action {
    void on(Descriptor descriptor) throws ErrnoException;
  }

  private final DescriptorTable table;
  private final Slot number;

  public FileDescriptors(Jvm jvm) {
    table = jvm.os().descriptors();
    number = jvm.classes().bootClass("java/io/FileDescriptor").slot("fd");
  }

  /** The guest's {@code IOException} for an error. */
  public static GuestException failure(ErrnoException error) {
    return Throw.of("java/io/IOException", error.errno().message());
  }

  public int numberOf(Object fileDescriptor) {
    return number.getInt(fileDescriptor);
  }

  public void setNumber(Object fileDescriptor, int value) {
    number.setInt(fileDescriptor, value);
  }

  public Descriptor get(Object fileDescriptor) throws ErrnoException {
    return table.get(numberOf(fileDescriptor));
  }

  /** Makes a call whose failure is an {@code IOException}. */
  public long call(Object fileDescriptor, Call call) {
    try {
      return call.on(get(fileDescriptor));
    } catch (ErrnoException e) {
      throw failure(e);
    }
  }

  public void run(Object fileDescriptor, Action action) {
    try {
      action.on(get(fileDescriptor));
    } catch (ErrnoException e) {
      throw failure(e);
    }
  }

  /** Closes a descriptor, unless it is marked as closed already. */
  public void close(int descriptor) {
    try {
      if (descriptor != CLOSED) {
        table.close(descriptor);
      }
    } catch (ErrnoException e) {
      throw failure(e);
    }
  }
}
