package dev.granita.control;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.ReadSlotNode;
import dev.granita.model.Instruction;
import dev.granita.sync.Monitors;
import dev.granita.thread.Freeze;
import dev.granita.thread.LockSite;
import org.jspecify.annotations.Nullable;

/** {@code monitorenter} and {@code monitorexit}, in a method whose locking is balanced. */
public final class MonitorNode extends StatementNode implements Instruction, LockSite {
  private final boolean enters;
  private final int bci;
  @Child private ExpressionNode object;
  @Child private LockNode lock;

  public MonitorNode(boolean enters, int bci, ExpressionNode object, Monitors monitors) {
    this.enters = enters;
    this.bci = bci;
    this.object = object;
    this.lock = new LockNode(monitors);
  }

  @Override
  public int bci() {
    return bci;
  }

  @Override
  public void execute(VirtualFrame frame) {
    Object locked = nonNull(object.asObject(frame));
    if (enters) {
      try {
        lock.enter(carrier(frame), locked);
      } catch (Freeze freeze) {
        throw saveFrame(frame, freeze, bci, locked);
      }
    } else {
      lock.exit(carrier(frame), locked);
    }
  }

  /** An exit reads the variable in which compilers keep the locked object. */
  @Override
  public @Nullable Object candidateIn(Frame frame) {
    return !enters && object instanceof ReadSlotNode variable ? variable.peek(frame) : null;
  }
}
