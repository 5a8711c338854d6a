package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.model.GuestObject;

/** Stands at the start of a handler, and ends the statement that threw. */
public final class CaughtNode extends StatementNode {
  private final boolean isFinally;
  @Child private ExpressionNode throwable;

  public CaughtNode(ExpressionNode throwable, boolean isFinally) {
    this.throwable = throwable;
    this.isFinally = isFinally;
  }

  @Override
  public void execute(VirtualFrame frame) {
    if (throwable.asObject(frame) instanceof GuestObject caught) {
      report(Activation.of(frame), frame.materialize(), caught);
    }
  }

  @TruffleBoundary
  private void report(Activation activation, MaterializedFrame frame, GuestObject caught) {
    Tools tools = activation.outline.tools;
    activation.abandonStatement(frame, tools.exceptions().inFlight(tools, caught, !isFinally));
    if (!isFinally) {
      tools.exceptions().forget();
    }
  }
}
