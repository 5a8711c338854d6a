package dev.granita.tool;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;

/** Stands between a call's operands and the call. */
public final class BeforeCallNode extends StatementNode {
  private final Point call;

  public BeforeCallNode(Point call) {
    this.call = call;
  }

  @Override
  public void execute(VirtualFrame frame) {
    Activation activation = Activation.of(frame);
    // A call that repeats after a thaw has been entered already.
    if (activation.call == null) {
      activation.call = call;
      activation.bci = call.bci();
      call.enter(frame);
    }
  }
}
