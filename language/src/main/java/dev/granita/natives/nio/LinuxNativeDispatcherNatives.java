package dev.granita.natives.nio;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.OpenFlags;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;
import java.util.List;

@Natives("sun/nio/fs/LinuxNativeDispatcher")
final class LinuxNativeDispatcherNatives {
  private static final List<String> MOUNT_FIELDS = List.of("name", "dir", "fstype", "opts");

  private final OperatingSystem os;
  private final UnixCalls unix;
  private final FileCopyNatives copies;

  LinuxNativeDispatcherNatives(Jvm jvm) {
    os = jvm.os();
    unix = new UnixCalls(jvm);
    copies = new FileCopyNatives(jvm);
  }

  /** On HotSpot, this looks up fields and functions. */
  @Native
  static void init() {}

  @Native
  long setmntent0(long path, long mode) {
    return unix.get(() -> os.files().open(unix.stringAt(path), OpenFlags.READ_ONLY, 0));
  }

  @Native
  int getmntent0(long stream, GuestObject entry, long buffer, int length) {
    List<byte[]> columns = unix.get(() -> MountTable.nextEntry(unix.descriptor((int) stream)));
    if (columns.isEmpty()) {
      return -1;
    }
    for (int i = 0; i < MOUNT_FIELDS.size(); i++) {
      entry.guestClass().slot(MOUNT_FIELDS.get(i)).setObject(entry, columns.get(i));
    }
    return 0;
  }

  @Native
  void endmntent(long stream) {
    unix.run(() -> os.descriptors().close((int) stream));
  }

  /** A system is free to ignore advice. */
  @Native(name = "posix_fadvise")
  static int advise(int descriptor, long offset, long length, int advice) {
    return 0;
  }

  @Native
  int directCopy0(int target, int source, long cancelFlag) {
    copies.copy(target, source, cancelFlag);
    return 0;
  }
}
