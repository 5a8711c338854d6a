package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.model.PeeredObject;
import dev.granita.model.Throw;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** {@code dev.granita.continuation.Continuation.suspend}: freezes, or throws why it cannot. */
final class SuspendNode extends InPlaceCalleeNode {
  SuspendNode(GuestMethod method) {
    super(method);
  }

  @Override
  public Object call(@Nullable Object[] arguments) {
    Carrier carrier = carrier(arguments);
    Object own = PeeredObject.peerOf(nonNull(arguments[1]));
    ContinuationStack stack = carrier.mounted();
    boolean passesOneOfJdk = false;
    while (stack != null && stack != own) {
      passesOneOfJdk |= stack.scope() != null;
      stack = stack.outer();
    }
    if (stack != null
        && !passesOneOfJdk
        && carrier.whyPinned(stack) == ContinuationStack.NOT_PINNED) {
      throw new Freeze(stack, false);
    }
    enterSlowPath();
    if (stack == null) {
      throw refusal("the caller does not run inside it");
    }
    throw refusal(
        passesOneOfJdk
            ? "a continuation of the JDK runs inside it"
            : "it is in a call from the VM, such as a static initializer or a class loader");
  }

  @TruffleBoundary
  static GuestException refusal(String reason) {
    return Throw.of(
        "java/lang/IllegalStateException", "Cannot suspend the continuation: " + reason);
  }
}
