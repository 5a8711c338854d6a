package dev.granita.intrinsic;

import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.GuestMethod;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** {@code jdk.internal.vm.Continuation.doYield}: freezes, or returns why it cannot. */
final class YieldContinuationNode extends InPlaceCalleeNode {
  YieldContinuationNode(GuestMethod method) {
    super(method);
  }

  @Override
  public Object call(@Nullable Object[] arguments) {
    Carrier carrier = carrier(arguments);
    ContinuationStack stack = nonNull(carrier.innermostOfJdk());
    int pinned = carrier.whyPinned(stack);
    if (pinned == ContinuationStack.NOT_PINNED) {
      throw new Freeze(stack, false);
    }
    enterSlowPath();
    return pinned;
  }
}
