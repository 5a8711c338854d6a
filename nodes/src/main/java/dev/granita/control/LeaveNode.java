package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import org.jspecify.annotations.Nullable;

/** An instruction that leaves the method, unless a handler catches what it throws. */
public abstract sealed class LeaveNode extends ExitNode permits ReturnNode, ThrowNode {
  abstract @Nullable Object leave(VirtualFrame frame);
}
