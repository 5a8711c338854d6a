package dev.granita.natives.io;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.os.Errno;
import dev.granita.os.ErrnoException;
import dev.granita.os.OpenFlags;
import dev.granita.os.OperatingSystem;
import dev.granita.vm.Jvm;

/**
 * The lock files and permissions of {@code java.util.prefs}. Each call gives an {@code errno}, or
 * 0.
 */
@Natives("java/util/prefs/FileSystemPreferences")
final class PreferencesNatives {
  private final OperatingSystem os;

  PreferencesNatives(Jvm jvm) {
    os = jvm.os();
  }

  /** Gives the locked file's descriptor, or 0, and then the error. */
  @Native
  int[] lockFile0(String path, int mode, boolean isShared) {
    int descriptor = 0;
    try {
      descriptor =
          os.files()
              .open(
                  path,
                  isShared ? OpenFlags.READ_ONLY : OpenFlags.WRITE_ONLY | OpenFlags.CREATE,
                  mode);
      if (!os.descriptors().get(descriptor).tryLock(0, Long.MAX_VALUE, isShared)) {
        throw new ErrnoException(Errno.EAGAIN);
      }
      return new int[] {descriptor, 0};
    } catch (ErrnoException e) {
      if (descriptor != 0) {
        unlockFile0(descriptor);
      }
      return new int[] {0, e.errno().number()};
    }
  }

  @Native
  int unlockFile0(int descriptor) {
    try {
      os.descriptors().close(descriptor);
      return 0;
    } catch (ErrnoException e) {
      return e.errno().number();
    }
  }

  @Native
  int chmod(String path, int mode) {
    try {
      os.files().setMode(path, mode);
      return 0;
    } catch (ErrnoException e) {
      return e.errno().number();
    }
  }
}
