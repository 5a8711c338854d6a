package dev.granita.verify;

import dev.granita.classfile.RawClassFile;
import dev.granita.verify.StackMaps.StackMap;

/** Verification by type checking, in one pass along the stack maps: JVMS 4.10.1. */
final class TypeChecker extends InstructionRules {
  private final StackMaps maps;

  TypeChecker(MethodBody method) {
    super(method);
    checkVariableRanges();
    maps = new StackMaps(method, shape, frame);
  }

  /** Returns whether some stack map declares {@code top} on the operand stack. */
  boolean run() {
    frameBefore(code.length());
    return maps.hasUnusableOperands;
  }

  /** Checks the instructions before the one at {@code end}, and returns the frame there. */
  @Override
  Frame frameBefore(int end) {
    boolean isReached = true;
    for (int bci = 0; bci < code.length(); bci = code.next(bci)) {
      method.bci = bci;
      StackMap map = maps.at(bci);
      if (map != null) {
        if (isReached) {
          match(frame.stack, frame.depth, bci, "Instruction type does not match stack map at ");
        }
        frame.setLocals(map.locals, map.locals.length, map.isThisUninitialized);
        frame.setStack(map.stack, map.stack.length);
      } else if (!isReached) {
        throw method.error("Expecting a stack map frame");
      }
      if (bci == end) {
        return frame;
      }
      isReached = step(bci);
    }
    if (isReached) {
      throw method.error("Control flow falls through code end");
    }
    return frame;
  }

  private void checkVariableRanges() {
    RawClassFile file = method.file;
    for (int at : method.variables()) {
      if (!shape.isBoundary(file.u2(at)) || !shape.isBoundary(file.u2(at) + file.u2(at + 2))) {
        throw method.formatError("Illegal local variable table range");
      }
    }
  }

  @Override
  void jumpTo(int target) {
    match(frame.stack, frame.depth, target, "Inconsistent stackmap frames at branch target ");
  }

  @Override
  void throwTo(int target, int exception) {
    match(
        new int[] {exception}, 1, target, "Stack map does not match the one at exception handler ");
  }

  private void match(int[] stack, int depth, int target, String problem) {
    StackMap map = maps.at(target);
    if (map == null) {
      throw method.error("Expecting a stackmap frame at branch target " + target);
    } else if (depth != map.stack.length) {
      throw method.error(problem + target);
    }
    matchTypes(frame.locals, map.locals, target, problem);
    matchTypes(stack, map.stack, target, problem);
    if (frame.isThisUninitialized && !map.isThisUninitialized) {
      throw method.error(problem + target);
    }
  }

  private void matchTypes(int[] found, int[] declared, int target, String problem) {
    for (int i = 0; i < declared.length; i++) {
      if (found[i] != declared[i] && !method.subtyping.isAssignable(found[i], declared[i])) {
        throw method.mismatch(problem + target, found[i], method.types.describe(declared[i]));
      }
    }
  }

  @Override
  void callSubroutine(int bci) {
    throw method.error("Bad instruction");
  }

  @Override
  void returnFromSubroutine(int bci) {
    throw method.error("Bad instruction");
  }
}
