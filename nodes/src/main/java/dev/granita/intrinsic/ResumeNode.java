package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.profiles.BranchProfile;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.PeeredObject;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.Freeze;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code dev.granita.continuation.Continuation.enter}. The receiver's peer has the frames, from the
 * start of the body to its end.
 *
 * <p>A freeze that is meant for a continuation further out passes through. This one keeps its own
 * frames, and the call repeats to thaw them.
 */
final class ResumeNode extends InPlaceCalleeNode {
  @Child private TrampolineNode trampoline;
  private final BranchProfile starts = BranchProfile.create();
  private final BranchProfile passesThrough = BranchProfile.create();

  ResumeNode(GuestMethod method) {
    super(method);
    trampoline = new TrampolineNode(method.owner().method("start", "()V"));
  }

  @Override
  public Object call(@Nullable Object[] arguments) {
    Carrier carrier = carrier(arguments);
    Object continuation = nonNull(arguments[1]);
    ContinuationStack outer = carrier.mounted();
    if (outer != null) {
      outer.setInner(null);
    }
    ContinuationStack stack = (ContinuationStack) PeeredObject.peerOf(continuation);
    Object outcome;
    if (stack == null) {
      starts.enter();
      stack = new ContinuationStack(null, false);
      PeeredObject.setPeer(continuation, stack);
      outcome = trampoline.start(carrier, stack, new Object[] {carrier, continuation});
    } else {
      outcome = thaw(carrier, stack);
    }
    while (outcome instanceof Freeze freeze) {
      if (freeze.target() != stack) {
        passesThrough.enter();
        Objects.requireNonNull(outer).setInner(stack);
        throw new Freeze(freeze.target(), true);
      } else if (!stack.bindsThread()) {
        return 1;
      }
      enterSlowPath();
      outcome = refuseSuspension(carrier, stack);
    }
    PeeredObject.setPeer(continuation, null);
    if (outcome instanceof GuestException thrown) {
      throw thrown;
    }
    return 0;
  }

  /** The newest frame may be in {@code doYield}. One that is in {@code suspend} takes no result. */
  private @Nullable Object thaw(Carrier carrier, ContinuationStack stack) {
    GuestException refusal = stack.takeRefusal();
    return trampoline.resume(
        carrier, stack, refusal != null ? refusal : EnterContinuationNode.YIELDED);
  }

  /** Only frozen frames show what they hold, so that running code need not keep count. */
  @TruffleBoundary
  private @Nullable Object refuseSuspension(Carrier carrier, ContinuationStack stack) {
    // Mounted, so that the exception's stack trace has the frozen frames.
    carrier.mount(stack);
    carrier.site = trampoline;
    try {
      stack.refuse(SuspendNode.refusal("it holds a monitor, or has bound a scoped value"));
    } finally {
      carrier.unmount(stack);
    }
    return thaw(carrier, stack);
  }
}
