package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import dev.granita.expression.BoxedExpressionNode;
import dev.granita.model.GuestException;
import dev.granita.thread.FrozenFrame;
import org.jspecify.annotations.Nullable;

/** Stands in a thawed frame for the call that it froze in: gives its result, or throws. */
public final class ResumedCallNode extends BoxedExpressionNode {
  public ResumedCallNode(Kind result) {
    super(result);
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    Object outcome = frame.getArguments()[FrozenFrame.OUTCOME];
    frame.getArguments()[FrozenFrame.OUTCOME] = null;
    if (outcome instanceof GuestException thrown) {
      enterSlowPath();
      throw thrown;
    }
    return outcome;
  }
}
