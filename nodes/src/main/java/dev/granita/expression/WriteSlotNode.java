package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;

/** The store instructions. */
public final class WriteSlotNode extends StatementNode {
  private final int slot;
  private final Kind kind;
  @Child private ExpressionNode value;

  public WriteSlotNode(int slot, ExpressionNode value) {
    this.slot = slot;
    this.kind = value.kind();
    this.value = value;
  }

  @Override
  public void execute(VirtualFrame frame) {
    if (kind == Kind.REFERENCE) {
      frame.setObjectStatic(slot, value.asObject(frame));
    } else if (kind == Kind.INT) {
      frame.setIntStatic(slot, value.asInt(frame));
    } else if (kind == Kind.LONG) {
      frame.setLongStatic(slot, value.asLong(frame));
    } else if (kind == Kind.DOUBLE) {
      frame.setDoubleStatic(slot, value.asDouble(frame));
    } else {
      frame.setFloatStatic(slot, value.asFloat(frame));
    }
  }
}
