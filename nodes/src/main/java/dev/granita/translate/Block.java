package dev.granita.translate;

import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;
import dev.granita.control.BlockNode;
import dev.granita.control.ExitNode;
import dev.granita.control.HandlerNode;
import dev.granita.expression.ExpressionNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A basic block while it is being translated. Sets of slots are {@link FrameLayout}'s. */
final class Block {
  final int index;
  final int bci;

  /** The kinds on the operand stack at the block's start. */
  final List<Kind> entryStack;

  final List<StatementNode> statements = new ArrayList<>();
  final List<HandlerNode> handlers = new ArrayList<>(0);
  final List<Block> successors = new ArrayList<>(2);
  final List<Block> handlerBlocks = new ArrayList<>(0);
  @Nullable ExitNode exit;

  /** The operand of the {@code ret} that ends this block, if one does. */
  @Nullable ExpressionNode returnAddress;

  private long written;

  /** The slots whose values at the block's start may be read. */
  private long live;

  /** The slots that may hold a value at the block's start. */
  private long occupied;

  Block(int index, int bci, List<Kind> entryStack) {
    this.index = index;
    this.bci = bci;
    this.entryStack = entryStack;
  }

  void noteRead(int slot) {
    live |= FrameLayout.bit(slot) & ~written;
  }

  void noteWrite(int slot) {
    written |= FrameLayout.bit(slot);
  }

  /** Finds for each block the slots that are dead on entry. */
  static void analyzeLiveness(List<Block> blocks) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Block block : blocks.reversed()) {
        long before = block.live;
        for (Block successor : block.successors) {
          block.live |= successor.live & ~block.written;
        }
        for (Block handler : block.handlerBlocks) {
          block.live |= handler.live;
        }
        changed |= block.live != before;
      }
    }
    for (Block block : blocks) {
      for (Block successor : block.successors) {
        successor.occupied |= block.live | block.written;
      }
      for (Block handler : block.handlerBlocks) {
        handler.occupied |= block.live | block.written;
      }
    }
  }

  BlockNode toNode(FrameLayout layout, boolean isLoopHeader) {
    long dead = occupied & ~live;
    for (int i = 0; i < entryStack.size(); i++) {
      dead &= ~FrameLayout.bit(layout.stackEntry(i, entryStack.get(i)));
    }
    return new BlockNode(
        statements.toArray(new StatementNode[0]),
        Objects.requireNonNull(exit),
        handlers.toArray(new HandlerNode[0]),
        isLoopHeader,
        layout.referencesIn(dead),
        layout.primitivesIn(dead));
  }
}
