package dev.granita.base;

import com.oracle.truffle.api.frame.VirtualFrame;

/** A node that runs for its effect. */
public abstract class StatementNode extends GuestNode {
  public abstract void execute(VirtualFrame frame);
}
