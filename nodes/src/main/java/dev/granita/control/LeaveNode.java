package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import org.jspecify.annotations.Nullable;

/** An instruction that leaves the method, unless a handler catches what it throws. */
public abstract sealed class LeaveNode extends ExitNode permits ReturnNode, ThrowNode {
  /** The slots that may hold a value when the method is left here. */
  @CompilationFinal DeadSlots lastSlots = DeadSlots.NONE;

  /** Lets compiled code clear slots here, or it would merge their values from all the returns. */
  public final void setLastSlots(DeadSlots slots) {
    lastSlots = slots;
  }

  abstract @Nullable Object leave(VirtualFrame frame);
}
