package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The guest cannot call native code. */
@Natives("jdk/internal/vm/ForeignLinkerSupport")
final class ForeignLinkerSupportNatives {
  private ForeignLinkerSupportNatives() {}

  @Native(leaf = true)
  static boolean isSupported0() {
    return false;
  }
}
