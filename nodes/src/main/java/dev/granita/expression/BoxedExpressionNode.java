package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression whose value comes boxed, as a call's does. Compiled code has no box. */
public abstract class BoxedExpressionNode extends ExpressionNode {
  protected BoxedExpressionNode(Kind kind) {
    super(kind, true);
  }

  /** The value of any kind. */
  @Override
  protected abstract @Nullable Object executeObject(VirtualFrame frame);

  @Override
  protected int executeInt(VirtualFrame frame) {
    return (Integer) Objects.requireNonNull(executeObject(frame));
  }

  @Override
  protected final long executeLong(VirtualFrame frame) {
    return (Long) Objects.requireNonNull(executeObject(frame));
  }

  @Override
  protected final float executeFloat(VirtualFrame frame) {
    return (Float) Objects.requireNonNull(executeObject(frame));
  }

  @Override
  protected final double executeDouble(VirtualFrame frame) {
    return (Double) Objects.requireNonNull(executeObject(frame));
  }

  @Override
  public void execute(VirtualFrame frame) {
    executeObject(frame);
  }
}
