package dev.granita.natives.nio;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.os.DescriptorTable;
import dev.granita.vm.Jvm;

@Natives("sun/nio/ch/IOUtil")
final class IoUtilNatives {
  private final FileDescriptors descriptors;

  IoUtilNatives(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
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
