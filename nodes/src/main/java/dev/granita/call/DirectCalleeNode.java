package dev.granita.call;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.nodes.DirectCallNode;
import org.jspecify.annotations.Nullable;

/**
 * Calls one call target, which Graal may inline. Only a {@link DirectCallNode} tells it how often
 * the call is made; without that, it would spend its budget in the order of the code.
 */
final class DirectCalleeNode extends CalleeNode {
  @Child private DirectCallNode call;

  DirectCalleeNode(CallTarget target) {
    this.call = DirectCallNode.create(target);
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    return call.call(arguments);
  }
}
