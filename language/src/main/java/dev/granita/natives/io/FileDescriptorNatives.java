package dev.granita.natives.io;

import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.DescriptorTable;
import dev.granita.os.ErrnoException;
import dev.granita.vm.Jvm;

@Natives("java/io/FileDescriptor")
final class FileDescriptorNatives {
  private static final int STANDARD_ERROR = 2;

  private final DescriptorTable table;
  private final FileDescriptors descriptors;

  FileDescriptorNatives(Jvm jvm) {
    table = jvm.os().descriptors();
    descriptors = new FileDescriptors(jvm);
  }

  /** Only Windows has handles. */
  @Native
  static long getHandle(int number) {
    return -1;
  }

  /** This is asked only of the standard streams, which are pipes to the guest. */
  @Native
  static boolean getAppend(int number) {
    return false;
  }

  @Native
  void sync0(GuestObject fileDescriptor) {
    try {
      descriptors.get(fileDescriptor).sync(true);
    } catch (ErrnoException e) {
      throw Throw.of("java/io/SyncFailedException", "sync failed");
    }
  }

  @Native
  void close0(GuestObject fileDescriptor) {
    int number = descriptors.numberOf(fileDescriptor);
    descriptors.setNumber(fileDescriptor, FileDescriptors.CLOSED);
    if (number < 0 || number > STANDARD_ERROR) {
      descriptors.close(number);
      return;
    }
    try {
      // Otherwise the next file to be opened would become a standard stream.
      table.closeAndReserve(number);
    } catch (ErrnoException e) {
      throw FileDescriptors.failure(e);
    }
  }
}
