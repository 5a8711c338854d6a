package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.expression.ExpressionNode;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Instruction;

/** {@code athrow}. */
public final class ThrowNode extends LeaveNode implements Instruction {
  private final int bci;
  @Child private ExpressionNode throwable;

  public ThrowNode(int bci, ExpressionNode throwable) {
    this.bci = bci;
    this.throwable = throwable;
  }

  @Override
  public int bci() {
    return bci;
  }

  @Override
  Object leave(VirtualFrame frame) {
    throw new GuestException((GuestObject) nonNull(throwable.asObject(frame)));
  }
}
