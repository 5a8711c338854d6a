package dev.granita.translate;

import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;
import dev.granita.expression.ConstantNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.ReadArgumentNode;
import dev.granita.expression.ReadSlotNode;
import dev.granita.expression.WriteSlotNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The operand stack of one block, whose entries are trees that have not run yet.
 *
 * <p>A tree runs later than its instructions would have, so it is <em>spilled</em> (run now, into a
 * temporary slot) before anything that could tell: before a statement or a call, if it has an
 * effect (it can throw, or reads the heap); and before a write to a slot that it reads.
 */
final class OperandStack {
  /** Bounds the host's stack, in the interpreter and in partial evaluation. */
  private static final int MAX_HEIGHT = 8;

  /**
   * @param reads the slots that the tree reads
   * @param height 0 for a constant or a variable, which may be copied
   * @param slot the slot that the tree is a plain read of, or -1
   */
  private record Entry(ExpressionNode tree, boolean hasEffect, long reads, int height, int slot) {
    Kind kind() {
      return tree.kind();
    }
  }

  /**
   * The stack just before an instruction that can freeze.
   *
   * @param beneath the trees beneath the instruction's operands, which are all pure
   * @param kinds the kinds of those, and then of the operands
   */
  record State(List<ExpressionNode> beneath, List<Kind> kinds, boolean isCall) {}

  private final FrameLayout layout;
  private final BasicBlock block;
  private final List<Entry> entries = new ArrayList<>();

  /** The temporaries and stack slots that may still hold a value. */
  private final BitSet used = new BitSet();

  /** Hears of the next instruction that can freeze. */
  @Nullable Consumer<State> watcher;

  // What the trees popped since the last push or statement add up to.
  private boolean poppedEffect;
  private long poppedReads;
  private int poppedHeight;

  OperandStack(FrameLayout layout, BasicBlock block) {
    this.layout = layout;
    this.block = block;
    for (Kind kind : block.entryStack) {
      int slot = layout.stackEntry(entries.size(), kind);
      used.set(slot);
      pushSlot(kind, slot);
    }
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  Kind topKind() {
    return entryFromTop(0).kind();
  }

  private Entry entryFromTop(int depth) {
    if (depth >= entries.size()) {
      throw new IllegalArgumentException("Operand stack underflow");
    }
    return entries.get(entries.size() - 1 - depth);
  }

  ExpressionNode pop(Kind kind) {
    if (topKind() != kind.onStack()) {
      throw new IllegalArgumentException("Bad type on operand stack");
    }
    Entry entry = entries.removeLast();
    poppedEffect |= entry.hasEffect;
    poppedReads |= entry.reads;
    poppedHeight = Math.max(poppedHeight, entry.height);
    return entry.tree;
  }

  void pushSlot(Kind kind, int slot) {
    block.noteRead(slot);
    entries.add(read(kind, slot));
  }

  private static Entry read(Kind kind, int slot) {
    return new Entry(new ReadSlotNode(kind, slot), false, FrameLayout.bit(slot), 0, slot);
  }

  /** Pushes a tree over the operands just popped, which adds no effect of its own. */
  void pushPure(ExpressionNode tree) {
    boolean isLeaf = tree instanceof ConstantNode || tree instanceof ReadArgumentNode;
    entries.add(new Entry(tree, poppedEffect, poppedReads, isLeaf ? 0 : poppedHeight + 1, -1));
    forgetPopped();
    if (entries.getLast().height > MAX_HEIGHT) {
      settleBeneath(1);
      spill(entries.size() - 1);
    }
  }

  /** Pushes a tree that can throw, or that reads the heap. */
  void push(ExpressionNode tree) {
    poppedEffect = true;
    pushPure(tree);
  }

  /**
   * Adds a statement over the operands just popped. {@link #settleBeneath} came before the pops.
   */
  void emit(StatementNode statement) {
    block.statements.add(statement);
    forgetPopped();
  }

  private void forgetPopped() {
    poppedEffect = false;
    poppedReads = 0;
    poppedHeight = 0;
  }

  /** Runs, in order, the effects of all but the top {@code operands} entries. */
  void settleBeneath(int operands) {
    for (int i = 0; i < entries.size() - operands; i++) {
      if (entries.get(i).hasEffect) {
        spill(i);
      }
    }
  }

  /**
   * Prepares for an instruction that can freeze. Saving the frame would read what lies beneath its
   * operands, so the instruction counts as reading that too.
   */
  void settleForFreeze(int operands, boolean isCall) {
    settleBeneath(operands);
    int depth = Math.max(0, entries.size() - operands);
    for (int i = 0; i < depth; i++) {
      poppedReads |= entries.get(i).reads;
    }
    if (watcher != null) {
      watcher.accept(
          new State(
              entries.stream().limit(depth).map(Entry::tree).toList(),
              entries.stream().map(Entry::kind).toList(),
              isCall));
    }
  }

  /** Prepares for a statement that takes {@code operands} entries, and writes {@code slot}. */
  void settleForWrite(int operands, int slot) {
    settleBeneath(operands);
    for (int i = 0; i < entries.size() - operands; i++) {
      if ((entries.get(i).reads & FrameLayout.bit(slot)) != 0) {
        spill(i);
      }
    }
    block.noteWrite(slot);
  }

  private void spill(int index) {
    int slot = layout.temporary(entries.get(index).kind(), readsExcept(index));
    moveTo(index, slot);
  }

  private void moveTo(int index, int slot) {
    Entry entry = entries.get(index);
    block.statements.add(new WriteSlotNode(slot, entry.tree));
    block.noteWrite(slot);
    used.set(slot);
    entries.set(index, read(entry.kind(), slot));
  }

  private long readsExcept(int index) {
    long reads = 0;
    for (int i = 0; i < entries.size(); i++) {
      reads |= i == index ? 0 : entries.get(i).reads;
    }
    return reads;
  }

  /** The reference slots that no entry needs any more. The call that asks must clear them. */
  int[] takeSpentSlots() {
    long needed = readsExcept(-1);
    BitSet spent = new BitSet(0);
    for (int slot = used.nextSetBit(0); slot >= 0; slot = used.nextSetBit(slot + 1)) {
      if ((needed & FrameLayout.bit(slot)) == 0) {
        spent.set(slot);
        // It counts as read, so that no spill takes it before the call has run.
        poppedReads |= FrameLayout.bit(slot);
      }
    }
    used.andNot(spent);
    return layout.list(spent, true);
  }

  /** Moves all but the top {@code operands} entries to where the next block looks for them. */
  List<Kind> passOn(int operands) {
    List<Kind> kinds = new ArrayList<>(0);
    for (int i = 0; i < entries.size() - operands; i++) {
      Kind kind = entries.get(i).kind();
      int slot = layout.stackEntry(i, kind);
      if (entries.get(i).slot != slot) {
        for (int above = i + 1; above < entries.size(); above++) {
          if ((entries.get(above).reads & FrameLayout.bit(slot)) != 0) {
            settleBeneath(entries.size() - above);
            spill(above);
          }
        }
        moveTo(i, slot);
      }
      kinds.add(kind);
    }
    return kinds;
  }

  /** Forgets the lowest entries of a block that has no statements yet. */
  void dropLowest(int count) {
    entries.subList(0, count).clear();
  }

  /** {@code pop} and {@code pop2}. */
  void drop(int words) {
    int count = entriesIn(0, words);
    for (int i = entries.size() - count; i < entries.size(); i++) {
      if (entries.get(i).hasEffect) {
        settleBeneath(entries.size() - i);
        block.statements.add(entries.get(i).tree);
        entries.set(i, new Entry(ConstantNode.ofNull(), false, 0, 0, -1));
      }
    }
    entries.subList(entries.size() - count, entries.size()).clear();
  }

  /** The {@code dup} instructions: copies the top words to beneath the {@code skipped} ones. */
  void duplicate(int words, int skipped) {
    int count = entriesIn(0, words);
    int first = entries.size() - count;
    int destination = first - entriesIn(count, skipped);
    for (int i = first; i < first + count; i++) {
      if (entries.get(i).height > 0) {
        settleBeneath(entries.size() - i);
        spill(i);
      }
    }
    List<Entry> copies = new ArrayList<>(count);
    for (Entry leaf : entries.subList(first, first + count)) {
      copies.add(new Entry((ExpressionNode) leaf.tree.copy(), false, leaf.reads, 0, leaf.slot));
    }
    entries.addAll(destination, copies);
  }

  void swap() {
    entriesIn(entriesIn(0, 1), 1);
    settleBeneath(0);
    Collections.swap(entries, entries.size() - 1, entries.size() - 2);
  }

  /** How many entries, beneath the top {@code skipped} ones, make up the given number of words. */
  private int entriesIn(int skipped, int words) {
    int count = 0;
    int left = words;
    while (left > 0) {
      left -= entryFromTop(skipped + count++).kind().isWide() ? 2 : 1;
    }
    if (left < 0) {
      throw new IllegalArgumentException("Bad type on operand stack");
    }
    return count;
  }
}
