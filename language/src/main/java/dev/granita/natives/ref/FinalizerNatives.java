package dev.granita.natives.ref;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** No {@code finalize} method runs, as on HotSpot with {@code --finalization=disabled}. */
@Natives("java/lang/ref/Finalizer")
final class FinalizerNatives {
  private FinalizerNatives() {}

  @Native(leaf = true)
  static boolean isFinalizationEnabled() {
    return false;
  }
}
