package dev.granita.translate;

import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;
import dev.granita.control.BlockNode;
import dev.granita.control.ExitNode;
import dev.granita.control.HandlerNode;
import dev.granita.control.ReturnNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A basic block while it is being translated. */
final class BasicBlock {
  final int index;
  final int bci;

  /** The kinds on the operand stack at the block's start. */
  final List<Kind> entryStack;

  final List<StatementNode> statements = new ArrayList<>();
  final List<HandlerNode> handlers = new ArrayList<>(0);
  final List<BasicBlock> successors = new ArrayList<>(2);
  final List<BasicBlock> handlerBlocks = new ArrayList<>(0);
  @Nullable ExitNode exit;

  /** If not 0, the block has no instructions, and only drops this many of the lowest operands. */
  int unusableOperands;

  private final BitSet written = new BitSet();

  /** The slots whose values at the block's start may be read. */
  final BitSet live = new BitSet();

  /** The slots that may hold a value at the block's start. */
  private final BitSet occupied = new BitSet();

  BasicBlock(int index, int bci, List<Kind> entryStack) {
    this.index = index;
    this.bci = bci;
    this.entryStack = entryStack;
  }

  void noteRead(int slot) {
    if (!written.get(slot)) {
      live.set(slot);
    }
  }

  void noteWrite(int slot) {
    written.set(slot);
  }

  /** Finds for each block the slots that are live on entry, and those that may hold a value. */
  static void analyzeLiveness(List<BasicBlock> blocks) {
    BitSet liveOut = new BitSet();
    for (boolean changed = blocks.size() > 1; changed; ) {
      changed = false;
      for (int i = blocks.size() - 1; i >= 0; i--) {
        changed |= blocks.get(i).updateLive(liveOut);
      }
    }
    for (BasicBlock block : blocks) {
      block.occupy(block.successors);
      block.occupy(block.handlerBlocks);
    }
  }

  private boolean updateLive(BitSet needed) {
    needed.clear();
    for (BasicBlock successor : successors) {
      needed.or(successor.live);
    }
    needed.andNot(written);
    for (BasicBlock handler : handlerBlocks) {
      needed.or(handler.live);
    }
    needed.andNot(live);
    live.or(needed);
    return !needed.isEmpty();
  }

  private void occupy(List<BasicBlock> next) {
    for (BasicBlock block : next) {
      block.occupied.or(live);
      block.occupied.or(written);
    }
  }

  /** Lets a return clear the slots that may hold a value there. */
  void clearAtReturn(FrameLayout layout) {
    if (exit instanceof ReturnNode leave) {
      BitSet last = (BitSet) written.clone();
      last.or(live);
      leave.setLastSlots(layout.describeDead(last));
    }
  }

  BlockNode toNode(FrameLayout layout, boolean isLoopHeader) {

    BitSet dead = occupied;
    dead.andNot(live);
    return new BlockNode(
        statements.toArray(new StatementNode[0]),
        Objects.requireNonNull(exit),
        handlers.toArray(new HandlerNode[0]),
        isLoopHeader,
        layout.describeDead(dead));
  }
}
