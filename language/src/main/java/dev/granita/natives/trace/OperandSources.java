package dev.granita.natives.trace;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.verify.MethodAnalysis;
import java.lang.classfile.Opcode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds, for each word on the operand stack of each instruction, the instruction that pushed it.
 */
final class OperandSources {
  static final int UNKNOWN = -1;

  /** {@code written} has a bit for each of the first 64 locals that the way here stored to. */
  private record State(List<Integer> sources, long written) {}

  private final Bytecode code;
  private final MethodAnalysis analysis;
  private final @Nullable State[] states;
  private boolean hasReachedMore = true;

  /** As on HotSpot, the search ends once it gets to {@code wanted}, and not at a fixed point. */
  OperandSources(
      Bytecode code, List<ExceptionHandler> handlers, MethodAnalysis analysis, int wanted) {
    this.code = code;
    this.analysis = analysis;
    states = new State[code.length() + 1];
    flow(0, List.of(), 0);
    for (ExceptionHandler handler : handlers) {
      flow(handler.target(), List.of(UNKNOWN), 0);
    }
    while (hasReachedMore && states[wanted] == null) {
      hasReachedMore = false;
      for (int bci = 0; bci < code.length(); bci = code.next(bci)) {
        State state = states[bci];
        if (state != null && bci == wanted) {
          return;
        } else if (state != null && state.sources.size() >= analysis.wordsPopped(bci)) {
          step(bci, new ArrayList<>(state.sources), state.written);
        }
      }
    }
  }

  /** The source of an instruction's operand, counted in words from the deepest. */
  int sourceOf(int bci, int operand) {
    State state = states[bci];
    return state == null
        ? UNKNOWN
        : state.sources.get(state.sources.size() - analysis.wordsPopped(bci) + operand);
  }

  /** Whether a local may no longer hold what it held at the method's start. */
  boolean isWritten(int local, int bci) {
    State state = states[bci];
    return state == null || local >= Long.SIZE || (state.written & (1L << local)) != 0;
  }

  private void step(int bci, List<Integer> stack, long written) {
    Opcode opcode = code.opcodeAt(bci);
    if (opcode.kind() == Opcode.Kind.STACK) {
      if (!shuffle(opcode, stack)) {
        return;
      }
    } else if (opcode != Opcode.CHECKCAST) {
      top(stack, analysis.wordsPopped(bci)).clear();
      stack.addAll(Collections.nCopies(analysis.wordsPushed(bci), bci));
    }
    switch (opcode.kind()) {
      case STORE -> {
        long bits = code.localKind(bci).isWide() ? 3 : 1;
        int local = code.local(bci);
        flow(code.next(bci), stack, local < Long.SIZE ? written | bits << local : written);
      }
      case BRANCH -> {
        if (opcode != Opcode.GOTO && opcode != Opcode.GOTO_W) {
          flow(code.next(bci), stack, written);
        }
        flow(code.target(bci), stack, written);
      }
      case TABLE_SWITCH, LOOKUP_SWITCH -> {
        flow(code.defaultTarget(bci), stack, written);
        for (int i = 0; i < code.caseCount(bci); i++) {
          flow(code.caseTarget(bci, i), stack, written);
        }
      }
      case DISCONTINUED_JSR -> {
        stack.add(bci);
        flow(code.target(bci), stack, written);
      }
      case RETURN, THROW_EXCEPTION, DISCONTINUED_RET -> {}
      default -> flow(code.next(bci), stack, written);
    }
  }

  /** Gives false if the stack is too low, as it may be in a handler that nothing reaches. */
  private static boolean shuffle(Opcode opcode, List<Integer> stack) {
    // The six forms of dup are numbered by the words that they copy, then by those that they skip.
    int form = opcode.bytecode() - Opcode.DUP.bytecode();
    int words = opcode == Opcode.POP ? 1 : form < 0 || opcode == Opcode.SWAP ? 2 : form / 3 + 1;
    int reach = form < 0 || opcode == Opcode.SWAP ? words : words + form % 3;
    if (stack.size() < reach) {
      return false;
    } else if (opcode == Opcode.SWAP) {
      Collections.reverse(top(stack, words));
    } else if (form < 0) {
      top(stack, words).clear();
    } else {
      stack.addAll(stack.size() - reach, List.copyOf(top(stack, words)));
    }
    return true;
  }

  private static List<Integer> top(List<Integer> stack, int words) {
    return stack.subList(stack.size() - words, stack.size());
  }

  private void flow(int target, List<Integer> stack, long written) {
    State known = states[target];
    if (known == null) {
      states[target] = new State(new ArrayList<>(stack), written);
      hasReachedMore = true;
    } else if (known.sources.size() == stack.size()) {
      for (int i = 0; i < stack.size(); i++) {
        if (!known.sources.get(i).equals(stack.get(i))) {
          known.sources.set(i, UNKNOWN);
        }
      }
      states[target] = new State(known.sources, known.written | written);
    }
  }
}
