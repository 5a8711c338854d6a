package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("jdk/internal/vm/ContinuationSupport")
final class ContinuationSupportNatives {
  private ContinuationSupportNatives() {}

  @Native(leaf = true)
  static boolean isSupported0() {
    return true;
  }
}
