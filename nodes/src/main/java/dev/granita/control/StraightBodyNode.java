package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import org.jspecify.annotations.Nullable;

/** A method of one block, as most are. It needs no dispatch. */
final class StraightBodyNode extends BodyNode {
  @Child private BlockNode block;

  StraightBodyNode(BlockNode block) {
    this.block = block;
  }

  @Override
  @Nullable Object execute(VirtualFrame frame) {
    block.executeStatements(frame);
    return ((LeaveNode) block.exit).leave(frame);
  }
}
