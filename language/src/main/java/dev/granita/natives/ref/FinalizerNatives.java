package dev.granita.natives.ref;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

@Natives("java/lang/ref/Finalizer")
final class FinalizerNatives {
  private FinalizerNatives() {}

  @Native(leaf = true)
  static boolean isFinalizationEnabled() {
    return true;
  }

  /** {@link FinalizerThread} does this later, so that start-up does not pay for it. */
  @Native(leaf = true)
  static void startFinalizerThread(Object group) {}

  /** HotSpot counts these for its flight recorder. */
  @Native(leaf = true)
  static void reportComplete(Object finalized) {}
}
