package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;

/** {@code iinc}. */
public final class IncrementNode extends StatementNode {
  private final int slot;
  private final int amount;

  public IncrementNode(int slot, int amount) {
    this.slot = slot;
    this.amount = amount;
  }

  @Override
  public void execute(VirtualFrame frame) {
    frame.setIntStatic(slot, frame.getIntStatic(slot) + amount);
  }
}
