package dev.granita.tool;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;
import dev.granita.expression.ExpressionNode;
import org.jspecify.annotations.Nullable;

/** Reports the result of a call, or the value of a variable that was just read or written. */
public final class ValueEventNode extends StatementNode {
  private final Point point;
  private final Kind kind;
  @Child private @Nullable ExpressionNode value;

  /** {@code value} is pure. A call that gives nothing has none. */
  public ValueEventNode(Point point, Kind kind, @Nullable ExpressionNode value) {
    this.point = point;
    this.kind = kind;
    this.value = value;
  }

  @Override
  public void execute(VirtualFrame frame) {
    if (point.variable() == null) {
      Activation.of(frame).call = null;
    }
    if (point.probe() != null) {
      if (point.variable() != null) {
        Activation.of(frame).bci = point.bci();
        point.enter(frame);
      }
      point.leave(frame, kind, value == null ? null : value.asBoxed(frame));
    }
  }
}
