package dev.granita.call;

import dev.granita.base.InitializationGuardNode;
import org.jspecify.annotations.Nullable;

/** Calls a static method of a class that was still initializing when the site was linked. */
final class GuardedCalleeNode extends CalleeNode {
  @Child private InitializationGuardNode guard;
  @Child private CalleeNode callee;

  GuardedCalleeNode(InitializationGuardNode guard, CalleeNode callee) {
    this.guard = guard;
    this.callee = callee;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    guard.check(carrier(arguments));
    return callee.call(arguments);
  }
}
