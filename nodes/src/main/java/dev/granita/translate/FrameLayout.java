package dev.granita.translate;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import dev.granita.classfile.Kind;
import dev.granita.control.BytecodePoint;
import dev.granita.control.DeadSlots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Gives out the frame's slots as the translation needs them. A slot only ever holds one kind, so
 * compiled code never merges two kinds, and a reference is never made from bits.
 *
 * <p>Trees note the slots that they read as the bits of a long. Past 64 slots the bits are shared,
 * so a test for a slot may say yes in vain.
 */
final class FrameLayout {
  private static final int[] NO_SLOTS = {};

  private record Variable(boolean isOnStack, int index, Kind kind) {}

  /** The variable of each slot. A temporary has the index -1. */
  private final List<Variable> slots = new ArrayList<>();

  private final BitSet argumentCopies = new BitSet(0);

  static long bit(int slot) {
    return 1L << slot;
  }

  /** The slot of a local variable while it holds the given kind. */
  int local(int index, Kind kind) {
    return slotOf(false, index, kind);
  }

  /** The slot in which an entry of the operand stack passes from one block to the next. */
  int stackEntry(int index, Kind kind) {
    return slotOf(true, index, kind);
  }

  private int slotOf(boolean isOnStack, int index, Kind kind) {
    for (int slot = slots.size() - 1; slot >= 0; slot--) {
      Variable variable = slots.get(slot);
      if (variable.index == index && variable.kind == kind && variable.isOnStack == isOnStack) {
        return slot;
      }
    }
    return add(new Variable(isOnStack, index, kind));
  }

  /** A slot for use within one block, which is not among the {@code busy} ones. */
  int temporary(Kind kind, long busy) {
    for (int slot = 0; slot < slots.size(); slot++) {
      Variable variable = slots.get(slot);
      if (variable.index < 0 && variable.kind == kind && (busy & bit(slot)) == 0) {
        return slot;
      }
    }
    return add(new Variable(true, -1, kind));
  }

  private int add(Variable variable) {

    slots.add(variable);
    return slots.size() - 1;
  }

  /** The slots in a set that hold references, or those that do not. */
  int[] list(BitSet set, boolean references) {
    if (set.isEmpty()) {
      return NO_SLOTS;
    }
    int[] listed = new int[set.cardinality()];
    int count = 0;
    for (int slot = set.nextSetBit(0); slot >= 0; slot = set.nextSetBit(slot + 1)) {
      if ((slots.get(slot).kind == Kind.REFERENCE) == references) {
        listed[count++] = slot;
      }
    }
    return count == 0 ? NO_SLOTS : Arrays.copyOf(listed, count);
  }

  /** Notes that a slot only ever holds what the arguments of the call hold anyway. */
  void markAsCopyOfArgument(int slot) {
    argumentCopies.set(slot);
  }

  DeadSlots describeDead(BitSet dead) {
    if (dead.isEmpty()) {
      return DeadSlots.NONE;
    }
    int[] references = list(dead, true);

    boolean keepsObjects = false;
    for (int slot : references) {
      keepsObjects |= !argumentCopies.get(slot);
    }
    return new DeadSlots(references, list(dead, false), keepsObjects);
  }

  /** The local variables among a set of slots, in ascending order. */
  List<BytecodePoint.Local> localsIn(BitSet set) {
    return set.stream()
        .mapToObj(slots::get)
        .filter(variable -> !variable.isOnStack)
        .map(variable -> new BytecodePoint.Local(variable.index, variable.kind))
        .sorted(
            Comparator.comparingInt(BytecodePoint.Local::index)
                .thenComparing(BytecodePoint.Local::kind))
        .toList();
  }

  FrameDescriptor describe() {
    FrameDescriptor.Builder builder = FrameDescriptor.newBuilder(slots.size());
    builder.addSlots(slots.size(), FrameSlotKind.Static);
    return builder.build();
  }
}
