package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.base.SaveFrameNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.thread.Freeze;
import dev.granita.thread.FrozenFrame;
import org.jspecify.annotations.Nullable;

/** Saves a frame as the JVM sees it: its live local variables, then its operand stack. */
public final class SaveValuesNode extends SaveFrameNode {
  private final BytecodePoint point;
  private final int operandCount;

  /** A frame that would only pass its callee's outcome on is left out, if hidden or the API's. */
  private final boolean isLeftOut;

  /** The locals, and the pure trees that lie beneath the instruction's operands. */
  @Children private final ExpressionNode[] values;

  public SaveValuesNode(BytecodePoint point, ExpressionNode[] values) {
    super(point.bci(), point.repeats());
    this.point = point;
    this.values = values;
    this.operandCount = point.valueCount() - values.length;
    this.isLeftOut =
        point.isTailCall() && (point.method().isHidden() || point.method().owner().isGuestApi());
  }

  @Override
  @ExplodeLoop
  public void save(VirtualFrame frame, Freeze freeze, @Nullable Object[] operands) {
    if (isLeftOut) {
      return;
    }
    @Nullable Object[] saved = new Object[FrozenFrame.FIRST_VALUE + values.length + operandCount];
    for (int i = 0; i < values.length; i++) {
      saved[FrozenFrame.FIRST_VALUE + i] = values[i].asBoxed(frame);
    }
    for (int i = 1; i <= operandCount; i++) {
      saved[saved.length - i] = operands[operands.length - i];
    }
    freeze.add(point, saved);
  }
}
