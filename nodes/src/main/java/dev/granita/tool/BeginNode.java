package dev.granita.tool;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;

/** Starts a watched call, once its parameters are in their slots. */
public final class BeginNode extends StatementNode {
  private final Outline outline;
  private final int[] slots;

  /** {@code slots} has the frame slot of each of the outline's variables. */
  public BeginNode(Outline outline, int[] slots) {
    this.outline = outline;
    this.slots = slots;
  }

  @Override
  public void execute(VirtualFrame frame) {
    frame.setObjectStatic(Activation.SLOT, new Activation(outline, slots));
    outline.root.enter(frame);
  }
}
