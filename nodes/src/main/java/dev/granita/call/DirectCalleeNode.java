package dev.granita.call;

import com.oracle.truffle.api.CallTarget;
import org.jspecify.annotations.Nullable;

/** Calls one call target, which Graal may inline. */
final class DirectCalleeNode extends CalleeNode {
  private final CallTarget target;

  DirectCalleeNode(CallTarget target) {
    this.target = target;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    return target.call(this, arguments);
  }
}
