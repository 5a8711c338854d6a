package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.construct;
import static dev.granita.tck.assembly.AssembledProgram.disturb;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;

/** Exception tables whose ranges overlap, cut through expressions, or cover their own handler. */
final class Handlers {
  private static final ClassDesc ARITHMETIC = ClassDesc.of("java.lang.ArithmeticException");
  private static final ClassDesc RUNTIME = ClassDesc.of("java.lang.RuntimeException");

  private Handlers() {}

  static AssembledProgram program() {
    var program = new AssembledProgram("Handlers");
    program.method("overlappingRanges", Handlers::overlappingRanges);
    program.method("rangeEndsBeforeTheUse", code -> rangeInsideAnExpression(code, true));
    program.method("rangeStartsAfterTheThrow", code -> rangeInsideAnExpression(code, false));
    program.method("handlerCoversItself", Handlers::handlerCoversItself);
    program.method("handlerBeforeItsRange", Handlers::handlerBeforeItsRange);
    program.method("fallIntoAHandler", Handlers::fallIntoAHandler);
    program.method("localsAtTheMomentOfTheThrow", Handlers::localsAtTheMomentOfTheThrow);
    program.method("throwNull", code -> disturb(code.iload(0)).aconst_null().athrow());
    return program;
  }

  /** Divides by zero if the input is {@code culprit}, and leaves the quotient. */
  private static CodeBuilder failOn(CodeBuilder code, int culprit) {
    return code.bipush(100).iload(0).loadConstant(culprit).isub().idiv();
  }

  private static Label handlerReturning(CodeBuilder code, long result) {
    Label handler = code.newBoundLabel();
    code.pop().loadConstant(result).lreturn();
    return handler;
  }

  /** The first entry that fits wins, though a later one is narrower. */
  private static void overlappingRanges(CodeBuilder code) {
    Label[] marks = new Label[5];
    for (int i = 0; i < 4; i++) {
      marks[i] = code.newBoundLabel();
      failOn(code, i).pop();
    }
    marks[4] = code.newBoundLabel();
    code.lconst_0().lreturn();
    code.exceptionCatch(
        marks[0], marks[4], handlerReturning(code, 1), ClassDesc.of("java.lang.Error"));
    code.exceptionCatch(marks[1], marks[3], handlerReturning(code, 2), RUNTIME);
    code.exceptionCatch(marks[0], marks[2], handlerReturning(code, 3), ARITHMETIC);
    code.exceptionCatchAll(marks[2], marks[4], handlerReturning(code, 4));
  }

  private static void rangeInsideAnExpression(CodeBuilder code, boolean coversFirst) {
    Label start = code.newBoundLabel();
    failOn(code, 1);
    Label middle = code.newBoundLabel();
    failOn(code, 2).iadd();
    Label end = code.newBoundLabel();
    code.i2l().lreturn();
    code.exceptionCatchAll(
        coversFirst ? start : middle, coversFirst ? middle : end, handlerReturning(code, -1));
  }

  private static void handlerCoversItself(CodeBuilder code) {
    code.iconst_0().istore(1).aconst_null();
    Label handler = code.newBoundLabel();
    code.pop().iinc(1, 1).iload(0).iload(1).iconst_4().idiv().idiv();
    Label end = code.newBoundLabel();
    code.iload(1).iadd().i2l().lreturn().exceptionCatch(handler, end, handler, ARITHMETIC);
  }

  private static void handlerBeforeItsRange(CodeBuilder code) {
    Label start = code.newLabel();
    code.goto_(start);
    Label handler = code.newBoundLabel();
    code.pop().iinc(0, 1).labelBinding(start).lconst_1();
    failOn(code, 1);
    failOn(code, 2).iadd().i2l().ladd().lreturn();
    code.exceptionCatchAll(start, code.newBoundLabel(), handler);
  }

  private static void fallIntoAHandler(CodeBuilder code) {
    Label start = code.newBoundLabel();
    failOn(code, 1).pop();
    construct(code, RUNTIME);
    Label handler = code.newBoundLabel();
    code.instanceOf(ARITHMETIC).i2l().lreturn().exceptionCatch(start, handler, handler, RUNTIME);
  }

  /** Only the handler reads the local, and a division is pending when it is written. */
  private static void localsAtTheMomentOfTheThrow(CodeBuilder code) {
    code.iconst_0().istore(1);
    Label start = code.newBoundLabel();
    for (int i = 1; i < 4; i++) {
      failOn(code, i).bipush(10 * i).istore(1);
    }
    code.iadd().iadd().i2l().lreturn();
    Label handler = code.newBoundLabel();
    code.pop().iload(1).ineg().i2l().lreturn().exceptionCatchAll(start, handler, handler);
  }
}
