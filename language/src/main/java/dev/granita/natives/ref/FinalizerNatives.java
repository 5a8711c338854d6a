package dev.granita.natives.ref;

import dev.granita.model.Allocation;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

@Natives("java/lang/ref/Finalizer")
final class FinalizerNatives {
  private final Jvm jvm;

  FinalizerNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  /** The option is looked at here and not during boot, so that all boots are alike. */
  @Native
  void register(Object finalizable) {
    if (jvm.settings().flags().finalization()) {
      Allocation.construct(
          jvm.classes().bootClass("java/lang/ref/Finalizer"), "(Ljava/lang/Object;)V", finalizable);
    }
  }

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
