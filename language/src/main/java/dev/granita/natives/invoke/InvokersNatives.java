package dev.granita.natives.invoke;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/** Takes HotSpot's tuning out of the code that invokes a method handle. */
@Natives("java/lang/invoke/Invokers")
final class InvokersNatives {
  private InvokersNatives() {}

  /** Lambda forms are split by call site, so a class for each busy handle would gain nothing. */
  @Native(leaf = true)
  static void checkCustomized(@Nullable Object handle) {}
}
