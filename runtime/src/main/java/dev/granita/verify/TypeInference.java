package dev.granita.verify;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Verification by type inference, for class files that have no stack maps: JVMS 4.10.2. */
final class TypeInference extends InstructionRules {
  /** The frames where paths meet, and at each {@code jsr} and {@code ret}. */
  private final @Nullable Frame[] frames;

  private final BitSet changed = new BitSet();

  /** For the start of each subroutine, the {@code jsr} instructions that have led there. */
  private final Map<Integer, BitSet> callers = new HashMap<>();

  /** For the start of each subroutine, its one {@code ret}. */
  private final Map<Integer, Integer> exits = new HashMap<>();

  TypeInference(MethodBody method) {
    super(method);
    frames = new Frame[code.length()];
  }

  void run() {
    jumpTo(0);
    while (!changed.isEmpty()) {
      for (int bci = changed.nextSetBit(0); bci >= 0; bci = changed.nextSetBit(bci + 1)) {
        changed.clear(bci);
        follow(bci, -1);
      }
    }
  }

  /** After {@link #run}, the frame before an instruction, or null if nothing reaches it. */
  @Override
  @Nullable Frame frameBefore(int bci) {
    int start = bci;
    while (frames[start] == null) {
      start--;
    }
    return follow(start, bci) ? frame : null;
  }

  /** After {@link #run}, the {@code jsr} instructions that a reachable {@code ret} returns from. */
  BitSet callsEndedBy(int ret) {
    return Objects.requireNonNull(
        callers.get(Types.payloadOf(keptAt(ret).locals[code.local(ret)])));
  }

  /** Goes from a kept frame to the next, and tells whether it got to {@code stop} on the way. */
  private boolean follow(int start, int stop) {
    frame.become(keptAt(start));
    int bci = start;
    while (bci != stop) {
      if (!step(bci)) {
        return false;
      }
      bci = code.next(bci);
      if (bci == code.length() || needsFrame(bci)) {
        jumpTo(bci);
        return false;
      }
    }
    return true;
  }

  private boolean needsFrame(int bci) {
    return switch (code.opcodeAt(bci).kind()) {
      case DISCONTINUED_JSR, DISCONTINUED_RET -> true;
      default -> shape.targets.get(bci);
    };
  }

  private Frame keptAt(int bci) {
    return Objects.requireNonNull(frames[bci]);
  }

  @Override
  void jumpTo(int target) {
    merge(frame, target);
  }

  @Override
  void throwTo(int target, int exception) {
    merge(frame.caught(exception), target);
  }

  @Override
  void callSubroutine(int bci) {
    int entry = code.target(bci);
    if (Subroutine.find(frame.subroutine, entry) != null) {
      throw method.error("Recursive call to jsr entry");
    }
    callers.computeIfAbsent(entry, _ -> new BitSet()).set(bci);
    frame.push(Types.of(Types.RETURN_ADDRESS, entry));
    frame.subroutine = new Subroutine(entry, new BitSet(), frame.subroutine);
    forgetUninitialized(frame);
    jumpTo(entry);
    Integer exit = exits.get(entry);
    if (exit != null) {
      changed.set(exit);
    }
  }

  /** Each caller goes on with the subroutine's stack, and its own types for the unused locals. */
  @Override
  void returnFromSubroutine(int bci) {
    int address = frame.use(code.local(bci));
    if (Types.tagOf(address) != Types.RETURN_ADDRESS) {
      throw method.mismatch("Bad local variable type", address, "returnAddress");
    }
    int entry = Types.payloadOf(address);
    Subroutine left = Subroutine.find(frame.subroutine, entry);
    if (left == null) {
      throw method.error("Illegal return from subroutine");
    } else if (exits.computeIfAbsent(entry, _ -> bci) != bci) {
      throw method.error("Multiple returns to single jsr");
    }
    for (int call : callsEndedBy(bci).stream().toArray()) {
      Frame after = frame.snapshot();
      Frame before = keptAt(call);
      after.subroutine = left.caller;
      for (int local = 0; local < after.locals.length; local++) {
        if (!left.used.get(local)) {
          after.locals[local] = before.locals[local];
        }
      }
      forgetUninitialized(after);
      merge(after, code.next(call));
    }
  }

  /** Otherwise two objects of one {@code new} could pass for each other across a subroutine. */
  private static void forgetUninitialized(Frame frame) {
    for (int[] types : new int[][] {frame.locals, frame.stack}) {
      for (int i = 0; i < types.length; i++) {
        if (Types.tagOf(types[i]) == Types.UNINITIALIZED) {
          types[i] = Types.TOP;
        }
      }
    }
  }

  private void merge(Frame arriving, int target) {
    if (target == code.length()) {
      throw method.error("Falling off the end of the code");
    }
    Frame known = frames[target];
    if (known == null) {
      frames[target] = arriving.snapshot();
      changed.set(target);
      return;
    } else if (known.depth != arriving.depth) {
      throw method.error("Inconsistent stack height " + arriving.depth + " != " + known.depth);
    }
    boolean hasChanged = mergeTypes(known.stack, arriving.stack, known.depth, true);
    hasChanged |= mergeTypes(known.locals, arriving.locals, known.locals.length, false);
    Subroutine subroutine = Subroutine.merge(known.subroutine, arriving.subroutine);
    hasChanged |= subroutine != known.subroutine;
    hasChanged |= arriving.isThisUninitialized && !known.isThisUninitialized;
    known.subroutine = subroutine;
    known.isThisUninitialized |= arriving.isThisUninitialized;
    if (hasChanged) {
      changed.set(target);
    }
  }

  private boolean mergeTypes(int[] known, int[] arriving, int count, boolean isStack) {
    boolean hasChanged = false;
    for (int i = 0; i < count; i++) {
      if (known[i] != arriving[i]) {
        int merged = method.subtyping.merge(arriving[i], known[i]);
        if (merged == Types.TOP && isStack) {
          throw method.error("Mismatched stack types");
        }
        hasChanged |= merged != known[i];
        known[i] = merged;
      }
    }
    return hasChanged;
  }
}
