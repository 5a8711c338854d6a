package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.GuestNode;
import org.jspecify.annotations.Nullable;

/** The code of a method. */
public abstract class BodyNode extends GuestNode {
  abstract @Nullable Object execute(VirtualFrame frame);

  /** A body of the given blocks, which starts with the first. */
  public static BodyNode of(BlockNode[] blocks) {
    BlockNode first = blocks[0];
    return first.exit instanceof LeaveNode && first.handlers.length == 0
        ? new StraightBodyNode(first)
        : new BlockDispatchNode(blocks);
  }
}
