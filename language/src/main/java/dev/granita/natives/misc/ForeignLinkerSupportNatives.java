package dev.granita.natives.misc;

import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The guest cannot call native code. */
@Natives({"jdk/internal/vm/ForeignLinkerSupport", "jdk/internal/foreign/abi/SharedUtils"})
final class ForeignLinkerSupportNatives {
  private ForeignLinkerSupportNatives() {}

  @Native(leaf = true)
  static boolean isSupported0() {
    return false;
  }

  /** The JDK would throw the same exception, and blame the platform. */
  @Native
  @SuppressWarnings("DoNotCallSuggester")
  static Object nativeLinker() {
    throw Throw.of("java/lang/UnsupportedOperationException", "foreign calls are not supported");
  }
}
