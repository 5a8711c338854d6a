package dev.granita.translate;

import dev.granita.classfile.Kind;
import dev.granita.control.BlockNode;
import dev.granita.control.BodyNode;
import dev.granita.link.Verification;
import dev.granita.model.GuestMethod;
import dev.granita.verify.FrameTypes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The basic blocks of one translation, in the order in which they were first reached. */
final class BlockGraph {
  final List<BasicBlock> blocks = new ArrayList<>();
  private final GuestMethod method;
  private final @Nullable BasicBlock[] blocksByBci;

  BlockGraph(GuestMethod method, int codeLength) {
    this.method = method;
    blocksByBci = new BasicBlock[codeLength];
  }

  /** A block that no jump leads to, whatever its bytecode index. */
  BasicBlock newBlock(int bci, List<Kind> stack) {
    BasicBlock block = new BasicBlock(blocks.size(), bci, stack);
    blocks.add(block);
    return block;
  }

  /**
   * How many of the operands that a path brings to an instruction can never be popped, because its
   * stack map declares {@code top} for them or for one above. Paths may differ in those.
   */
  private int unusableOperands(int bci, List<Kind> stack) {
    FrameTypes declared =
        method.owner().hasUnusableOperands() ? Verification.frameTypes(method, bci) : null;
    return declared == null ? 0 : stack.size() - declared.stack().size();
  }

  /** A path with unusable operands gets a block of its own, which drops them and goes on. */
  BasicBlock blockAt(int bci, List<Kind> stack) {
    int unusable = unusableOperands(bci, stack);
    if (unusable > 0) {
      BasicBlock dropping = newBlock(bci, stack);
      dropping.unusableOperands = unusable;
      return dropping;
    }
    BasicBlock block = blocksByBci[bci];
    if (block == null) {
      blocksByBci[bci] = block = newBlock(bci, stack);
    } else if (!block.entryStack.equals(stack)) {
      throw new IllegalArgumentException("Inconsistent operand stack at " + bci);
    }
    return block;
  }

  /** Records a way from one block to another, and returns the other's index. */
  int edge(BasicBlock from, int bci, List<Kind> stack) {
    BasicBlock to = blockAt(bci, stack);
    from.successors.add(to);
    return to.index;
  }

  BodyNode toBody(FrameLayout layout, BitSet loopHeaders) {
    BlockNode[] nodes = new BlockNode[blocks.size()];
    for (BasicBlock block : blocks) {
      boolean isLoopHeader =
          block.bci >= 0 && loopHeaders.get(block.bci) && blocksByBci[block.bci] == block;
      nodes[block.index] = block.toNode(layout, isLoopHeader);
    }
    return BodyNode.of(nodes);
  }
}
