package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.model.Instruction;
import dev.granita.sync.FrameLocks;
import dev.granita.thread.Carrier;

/** Comes before each return under an {@link UnbalancedBodyNode}: no monitor may be left held. */
public final class BalanceCheckNode extends StatementNode implements Instruction {
  private final int bci;

  public BalanceCheckNode(int bci) {
    this.bci = bci;
  }

  @Override
  public int bci() {
    return bci;
  }

  @Override
  public void execute(VirtualFrame frame) {
    Carrier carrier = carrier(frame);
    carrier.site = this;
    FrameLocks.of(carrier.thread()).checkReturn(carrier);
  }
}
