package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.model.Instruction;
import dev.granita.sync.FrameLocks;
import dev.granita.thread.Carrier;
import dev.granita.thread.Freeze;

/** {@code monitorenter} and {@code monitorexit}, under an {@link UnbalancedBodyNode}. */
public final class UnbalancedMonitorNode extends StatementNode implements Instruction {
  private final boolean enters;
  private final int bci;
  @Child private ExpressionNode object;

  public UnbalancedMonitorNode(boolean enters, int bci, ExpressionNode object) {
    this.enters = enters;
    this.bci = bci;
    this.object = object;
  }

  @Override
  public int bci() {
    return bci;
  }

  @Override
  public void execute(VirtualFrame frame) {
    Object locked = nonNull(object.asObject(frame));
    Carrier carrier = carrier(frame);
    carrier.site = this;
    if (enters) {
      try {
        FrameLocks.of(carrier.thread()).enter(carrier, locked);
      } catch (Freeze freeze) {
        throw saveFrame(frame, freeze, bci, locked);
      }
    } else {
      FrameLocks.of(carrier.thread()).exit(carrier, locked);
    }
  }
}
