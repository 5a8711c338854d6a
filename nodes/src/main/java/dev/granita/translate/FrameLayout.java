package dev.granita.translate;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import dev.granita.classfile.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives out the frame's slots as the translation needs them. A slot only ever holds one kind, so
 * compiled code never merges two kinds, and a reference is never made from bits.
 *
 * <p>Sets of slots are the bits of a long. Past 64 slots the bits are shared: a test for a slot may
 * then say yes in vain, and dead slots are not cleared.
 */
final class FrameLayout {
  private static final int[] NO_SLOTS = {};

  private record Variable(boolean isOnStack, int index, Kind kind) {}

  /** The variable of each slot. A temporary has the index -1. */
  private final List<Variable> slots = new ArrayList<>();

  private long references;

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
    if (variable.kind == Kind.REFERENCE) {
      references |= bit(slots.size());
    }
    slots.add(variable);
    return slots.size() - 1;
  }

  int[] referencesIn(long set) {
    return list(set & references);
  }

  int[] primitivesIn(long set) {
    return list(set & ~references);
  }

  private int[] list(long set) {
    if (set == 0 || slots.size() > Long.SIZE) {
      return NO_SLOTS;
    }
    int[] listed = new int[Long.bitCount(set)];
    long rest = set;
    for (int i = 0; i < listed.length; i++, rest &= rest - 1) {
      listed[i] = Long.numberOfTrailingZeros(rest);
    }
    return listed;
  }

  FrameDescriptor describe() {
    FrameDescriptor.Builder builder = FrameDescriptor.newBuilder(slots.size());
    builder.addSlots(slots.size(), FrameSlotKind.Static);
    return builder.build();
  }
}
