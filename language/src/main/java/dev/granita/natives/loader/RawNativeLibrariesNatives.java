package dev.granita.natives.loader;

import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("jdk/internal/loader/RawNativeLibraries")
final class RawNativeLibrariesNatives {
  private RawNativeLibrariesNatives() {}

  @Native
  @SuppressWarnings("DoNotCallSuggester")
  static boolean load0(GuestObject library, String path) {
    throw NativeLibrariesNatives.unsupported(path);
  }
}
