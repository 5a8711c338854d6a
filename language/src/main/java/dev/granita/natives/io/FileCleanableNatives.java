package dev.granita.natives.io;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

@Natives("java/io/FileCleanable")
final class FileCleanableNatives {
  private final FileDescriptors descriptors;

  FileCleanableNatives(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
  }

  @Native
  void cleanupClose0(int number, long windowsHandle) {
    descriptors.close(number);
  }
}
