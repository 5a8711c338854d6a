package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.disturb;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.DiscontinuedInstruction.JsrInstruction;
import java.lang.classfile.instruction.DiscontinuedInstruction.RetInstruction;

/** {@code jsr} and {@code ret}, in a class old enough to have them and to lack stack maps. */
final class Subroutines {
  private Subroutines() {}

  static AssembledProgram program() {
    var program = new AssembledProgram("Subroutines", ClassFile.JAVA_5_VERSION);
    program.method("calledTwice", code -> calledTwice(code, Opcode.JSR, 1));
    program.method("wideForms", code -> calledTwice(code, Opcode.JSR_W, 300));
    program.method("nested", Subroutines::nested);
    program.method("asFinally", Subroutines::asFinally);
    program.method("untouchedLocalKeepsItsKind", Subroutines::untouchedLocalKeepsItsKind);
    program.method("leftByAJumpInALoop", Subroutines::leftByAJumpInALoop);
    program.method("changesTheStack", Subroutines::changesTheStack);
    program.method("returnsThroughAnOuterAddress", Subroutines::returnsThroughAnOuterAddress);
    program.method("neverReturns", Subroutines::neverReturns);
    program.method("unreachableCode", code -> code.lconst_1().lreturn().iconst_0().athrow());
    return program;
  }

  private static CodeBuilder jsr(CodeBuilder code, Label target) {
    return code.with(JsrInstruction.of(target));
  }

  private static void calledTwice(CodeBuilder code, Opcode jump, int slot) {
    Label triple = code.newLabel();
    code.iload(0).with(JsrInstruction.of(jump, triple)).iconst_1().iadd();
    code.with(JsrInstruction.of(jump, triple)).i2l().lreturn();
    code.labelBinding(triple).astore(slot).iconst_3().imul().with(RetInstruction.of(slot));
  }

  private static void nested(CodeBuilder code) {
    Label outer = code.newLabel();
    Label inner = code.newLabel();
    jsr(jsr(code, outer), outer).iload(0).i2l().lreturn();
    code.labelBinding(outer).astore(1).iinc(0, 1);
    jsr(jsr(code, inner), inner).with(RetInstruction.of(1));
    code.labelBinding(inner).astore(2);
    disturb(code.iload(0)).istore(0).with(RetInstruction.of(2));
  }

  private static void asFinally(CodeBuilder code) {
    Label cleanUp = code.newLabel();
    Label start = code.newBoundLabel();
    code.bipush(100).iload(0).idiv().istore(1);
    Label end = code.newBoundLabel();
    jsr(code, cleanUp).iload(1).i2l().lreturn();
    Label handler = code.newBoundLabel();
    jsr(code.astore(1), cleanUp).aload(1).athrow();
    code.labelBinding(cleanUp).astore(2);
    disturb(code.iload(0)).pop().with(RetInstruction.of(2)).exceptionCatchAll(start, end, handler);
  }

  private static void untouchedLocalKeepsItsKind(CodeBuilder code) {
    Label count = code.newLabel();
    jsr(code.iload(0).i2d().dstore(2), count).dload(2).d2i().istore(2);
    jsr(code, count).iload(2).iload(0).imul().i2l().lreturn();
    code.labelBinding(count).astore(1).iinc(0, 1).with(RetInstruction.of(1));
  }

  /** One subroutine turns an int into a long and a float, and another consumes the float. */
  private static void changesTheStack(CodeBuilder code) {
    Label widen = code.newLabel();
    Label consume = code.newLabel();
    jsr(jsr(code.iload(0), widen), consume).l2i();
    jsr(jsr(code, widen), consume).iload(0).i2l().ladd().lreturn();
    code.labelBinding(widen).astore(1).i2l().fconst_2().with(RetInstruction.of(1));
    code.labelBinding(consume).astore(1).f2i().iload(0).imul().istore(0).with(RetInstruction.of(1));
  }

  private static void returnsThroughAnOuterAddress(CodeBuilder code) {
    Label outer = code.newLabel();
    Label inner = code.newLabel();
    jsr(jsr(code, outer).istore(0), outer).i2l().lreturn();
    // Nothing reaches what follows the inner call, so it need not make sense.
    jsr(code.labelBinding(outer).astore(1), inner).fadd().areturn();
    disturb(code.labelBinding(inner).pop().iload(0)).with(RetInstruction.of(1));
  }

  private static void neverReturns(CodeBuilder code) {
    Label call = code.newLabel();
    Label finish = code.goto_(call).newBoundLabel();
    jsr(code.pop().i2l().lreturn().labelBinding(call).iload(0), finish);
  }

  private static void leftByAJumpInALoop(CodeBuilder code) {
    Label step = code.newLabel();
    Label done = code.newLabel();
    Label loop = code.newBoundLabel();
    jsr(code, step).goto_(loop);
    code.labelBinding(step).astore(1).iinc(0, 1).iload(0).iconst_3().iand().ifeq(done);
    code.with(RetInstruction.of(1)).labelBinding(done).iload(0).i2l().lreturn();
  }
}
