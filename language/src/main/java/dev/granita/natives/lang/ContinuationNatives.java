package dev.granita.natives.lang;

import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;

/** Pinning. Entering and yielding are intrinsics. */
@Natives("jdk/internal/vm/Continuation")
final class ContinuationNatives {
  private ContinuationNatives() {}

  @Native(leaf = true)
  static void pin(Carrier carrier) {
    ContinuationStack stack = carrier.innermostOfJdk();
    if (stack != null) {
      stack.addPins(1);
    }
  }

  @Native
  static void unpin(Carrier carrier) {
    ContinuationStack stack = carrier.innermostOfJdk();
    if (stack != null) {
      if (stack.pins() == 0) {
        throw Throw.of("java/lang/IllegalStateException", "Not pinned");
      }
      stack.addPins(-1);
    }
  }

  @Native
  static int isPinned0(Carrier carrier, Object scope) {
    for (ContinuationStack stack = carrier.mounted(); stack != null; stack = stack.outer()) {
      int reason = carrier.whyPinned(stack);
      if (reason != ContinuationStack.NOT_PINNED || stack.scope() == scope) {
        return reason;
      }
    }
    return ContinuationStack.NOT_PINNED;
  }
}
