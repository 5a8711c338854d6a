package dev.granita.natives.nio;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.io.FileDescriptors;
import dev.granita.os.FileStatus;
import dev.granita.vm.Jvm;

@Natives("sun/nio/ch/FileKey")
final class FileKeyNatives {
  private final FileDescriptors descriptors;

  FileKeyNatives(Jvm jvm) {
    descriptors = new FileDescriptors(jvm);
  }

  @Native
  void init(GuestObject fd, long[] key) {
    descriptors.run(
        fd,
        file -> {
          FileStatus status = file.status();
          key[0] = status.device();
          key[1] = status.inode();
        });
  }
}
