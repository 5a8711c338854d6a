package dev.granita.natives.loader;

import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("jdk/internal/loader/RawNativeLibraries")
final class RawNativeLibrariesNatives {
  private RawNativeLibrariesNatives() {}

  /** {@code SymbolLookup.libraryLookup} promises this exception for a library it cannot open. */
  @Native
  @SuppressWarnings("DoNotCallSuggester")
  static boolean load0(GuestObject library, String path) {
    throw Throw.illegalArgument(
        "Cannot open library: " + path + ": foreign calls are not supported");
  }
}
