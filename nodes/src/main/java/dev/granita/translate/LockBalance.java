package dev.granita.translate;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import java.lang.classfile.Opcode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Proves that on every path, a method exits just the monitors that it entered. It knows what
 * compilers emit: the object stays in a local variable, and a handler for anything covers the
 * block. A method that it cannot prove is still right, but counts its monitors as it runs.
 */
final class LockBalance {
  private static final int UNKNOWN = -1;

  private final Bytecode code;
  private final CodeScan scan;
  private final Map<Integer, List<Integer>> heldAtBlock = new HashMap<>();
  private final Deque<Integer> unvisited = new ArrayDeque<>();
  private final BitSet locked = new BitSet();

  private LockBalance(Bytecode code, CodeScan scan) {
    this.code = code;
    this.scan = scan;
  }

  /** The instructions that start with a monitor entered, or null if there is no proof. */
  static @Nullable BitSet lockedInstructions(Bytecode code, CodeScan scan) {
    if (!scan.hasMonitors) {
      return new BitSet(0);
    }
    LockBalance balance = new LockBalance(code, scan);
    return balance.prove() ? balance.locked : null;
  }

  private boolean prove() {
    boolean holds = reach(0, List.of());
    while (holds && !unvisited.isEmpty()) {
      holds = visit(unvisited.pop());
    }
    return holds;
  }

  /** {@code held} lists the local variables whose objects are locked, the innermost last. */
  private boolean reach(int bci, List<Integer> held) {
    List<Integer> known = heldAtBlock.putIfAbsent(bci, List.copyOf(held));
    if (known == null) {
      unvisited.push(bci);
    }
    return known == null || known.equals(held);
  }

  private boolean visit(int start) {
    List<Integer> held = new ArrayList<>(heldAtBlock.getOrDefault(start, List.of()));
    // The local variable that has the same value as the top of the stack.
    int onTop = UNKNOWN;
    Opcode previous = Opcode.NOP;
    for (int bci = start; bci < code.length(); bci = code.next(bci)) {
      if (bci != start && scan.blockStarts.get(bci)) {
        return reach(bci, held);
      }
      locked.set(bci, !held.isEmpty());
      Opcode opcode = code.opcodeAt(bci);
      if (canThrow(opcode) && !reachHandlers(bci, held)) {
        return false;
      }
      int operand = onTop;
      onTop = UNKNOWN;
      switch (opcode.kind()) {
        case LOAD -> onTop = code.local(bci);
        case STORE -> {
          // Frames keep each kind of a variable apart, so a wide store spoils no neighbour.
          if (held.contains(code.local(bci))) {
            return false;
          }
          onTop = previous == Opcode.DUP ? code.local(bci) : UNKNOWN;
        }
        case MONITOR -> {
          if (operand == UNKNOWN) {
            return false;
          } else if (opcode == Opcode.MONITORENTER) {
            held.add(operand);
          } else if (held.isEmpty() || held.removeLast() != operand) {
            return false;
          }
        }
        case BRANCH -> {
          return reach(code.target(bci), held)
              && (opcode == Opcode.GOTO || opcode == Opcode.GOTO_W || reach(code.next(bci), held));
        }
        case TABLE_SWITCH, LOOKUP_SWITCH -> {
          return reachCases(bci, held);
        }
        case RETURN -> {
          return held.isEmpty();
        }
        case THROW_EXCEPTION -> {
          return true;
        }
        case DISCONTINUED_JSR, DISCONTINUED_RET -> {
          return false;
        }
        default -> {}
      }
      previous = opcode;
    }
    return false;
  }

  private static boolean canThrow(Opcode opcode) {
    return switch (opcode.kind()) {
      case LOAD, STORE, INCREMENT, STACK, BRANCH, TABLE_SWITCH, LOOKUP_SWITCH, RETURN, NOP -> false;
      case CONSTANT -> opcode == Opcode.LDC || opcode == Opcode.LDC_W || opcode == Opcode.LDC2_W;
      default -> opcode != Opcode.MONITOREXIT;
    };
  }

  private boolean reachHandlers(int bci, List<Integer> held) {
    for (ExceptionHandler handler : scan.handlers) {
      if (handler.start() <= bci && bci < handler.end()) {
        if (!reach(handler.target(), held)) {
          return false;
        } else if (handler.catchType() == 0) {
          return true;
        }
      }
    }
    return held.isEmpty();
  }

  private boolean reachCases(int bci, List<Integer> held) {
    boolean holds = reach(code.defaultTarget(bci), held);
    for (int i = 0; holds && i < code.caseCount(bci); i++) {
      holds = reach(code.caseTarget(bci, i), held);
    }
    return holds;
  }
}
