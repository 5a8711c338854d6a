package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.EFFECTS;
import static dev.granita.tck.assembly.AssembledProgram.disturb;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.util.List;

/** Branches with values on the stack, and loops that no structured language has. */
final class ControlFlow {
  private ControlFlow() {}

  static AssembledProgram program() {
    var program = new AssembledProgram("ControlFlow");
    program.method("wideJumps", ControlFlow::wideJumps);
    program.method("loopAtTheFirstInstruction", ControlFlow::loopAtTheFirstInstruction);
    program.method("loopCarriedOnTheStack", ControlFlow::loopCarriedOnTheStack);
    program.method("stackSwappedOnABackEdge", ControlFlow::stackSwappedOnABackEdge);
    program.method("irreducibleLoop", code -> irreducibleLoop(code, 9));
    program.method("longIrreducibleLoop", code -> irreducibleLoop(code, 6000));
    program.method("longLoopAboveOperands", ControlFlow::longLoopAboveOperands);
    program.method("switchAsALoop", ControlFlow::switchAsALoop);
    program.method("branchToTheNextInstruction", ControlFlow::branchToTheNextInstruction);
    program.method("conditionReadsWhatTheStackOverwrites", ControlFlow::conditionAfterMerge);
    program.method("comparisonUsedAsAValue", ControlFlow::comparisonUsedAsAValue);
    program.method("uninitializedObjectAcrossABranch", ControlFlow::uninitializedAcrossABranch);
    program.method("monitorsReleasedOutOfOrder", ControlFlow::monitorsReleasedOutOfOrder);
    program.method("exitWithoutEnter", code -> first(code).monitorexit().lconst_0().lreturn());
    program.method("enterOnNull", code -> code.aconst_null().monitorenter().lconst_0().lreturn());
    return program;
  }

  private static CodeBuilder first(CodeBuilder code) {
    return code.getstatic(EFFECTS, "first", EFFECTS);
  }

  private static void wideJumps(CodeBuilder code) {
    Label back = code.newLabel();
    Label forth = code.newLabel();
    code.nop().iload(0).goto_w(forth);
    code.labelBinding(back).nop().i2l().nop().lreturn();
    code.labelBinding(forth).ineg().goto_w(back);
  }

  private static void loopAtTheFirstInstruction(CodeBuilder code) {
    Label start = code.newBoundLabel();
    code.iinc(0, 3).iload(0).bipush(7).iand().ifne(start).iload(0).i2l().lreturn();
  }

  private static void loopCarriedOnTheStack(CodeBuilder code) {
    code.iload(0).i2l().bipush(6);
    Label loop = code.newBoundLabel();
    code.dup_x2().i2l().lmul().lconst_1().ladd().dup2_x1().pop2();
    code.iconst_1().isub().dup().ifgt(loop).pop().lreturn();
  }

  /** The edge's moves form a cycle, so they must behave as if they were simultaneous. */
  private static void stackSwappedOnABackEdge(CodeBuilder code) {
    code.iload(0).iconst_3().iand().istore(1).iload(0).bipush(100).bipush(-7);
    Label loop = code.newBoundLabel();
    code.dup_x2().pop().iinc(1, -1).iload(1).ifge(loop);
    code.ishl().isub().i2l().lreturn();
  }

  private static void irreducibleLoop(CodeBuilder code, int steps) {
    Label left = code.newLabel();
    Label right = code.newLabel();
    Label done = code.newLabel();
    code.loadConstant(steps).istore(1).iload(0).iload(0).iconst_1().iand().ifne(right);
    code.labelBinding(left).iconst_3().imul().iinc(1, -1).iload(1).ifle(done);
    code.labelBinding(right).iload(1).ixor().iinc(1, -1).iload(1).ifgt(left);
    code.labelBinding(done).i2l().lreturn();
  }

  /** Long enough for on-stack replacement, which must carry the operands over. */
  private static void longLoopAboveOperands(CodeBuilder code) {
    first(code).iload(0).i2d().sipush(6000).istore(1).iload(0);
    Label loop = code.newBoundLabel();
    code.bipush(31).imul().iload(1).iadd().iinc(1, -1).iload(1).ifgt(loop);
    code.dup_x2().pop().d2l().dup2_x1().pop2();
    code.invokevirtual(EFFECTS, "combine", type("(JI)J")).lreturn();
  }

  private static void switchAsALoop(CodeBuilder code) {
    Label add = code.newLabel();
    Label top = code.newLabel();
    Label done = code.newLabel();
    code.iload(0).iconst_3().iand().istore(1).lconst_1();
    code.labelBinding(add).iload(0).i2l().ladd();
    code.labelBinding(top).iload(1).iinc(1, 1);
    code.tableswitch(
        done, List.of(SwitchCase.of(0, top), SwitchCase.of(1, add), SwitchCase.of(2, add)));
    code.labelBinding(done).lreturn();
  }

  private static void branchToTheNextInstruction(CodeBuilder code) {
    Label next = code.newLabel();
    Label last = code.newLabel();
    disturb(code.iload(0)).ifeq(next).labelBinding(next);
    disturb(code.iload(0)).lookupswitch(last, List.of()).labelBinding(last).lconst_0().lreturn();
  }

  /** The comparison's operand sits in the slot where the value that stays must go. */
  private static void conditionAfterMerge(CodeBuilder code) {
    code.iload(0).ifThenElse(then -> then.iconst_1(), otherwise -> otherwise.iconst_0());
    code.bipush(40).swap().ifThen(then -> then.iconst_2().iadd()).i2l().lreturn();
  }

  private static void comparisonUsedAsAValue(CodeBuilder code) {
    code.iload(0).i2l().lconst_1().lcmp().dup();
    code.ifThen(Opcode.IFLT, then -> then.bipush(10).imul());
    code.iload(0).i2f().fconst_0().fdiv().fconst_1().fcmpg().iconst_4().ishl().iadd();
    code.iload(0).i2d().dconst_0().ddiv().dconst_1().dcmpl().bipush(8).ishl().iadd();
    code.i2l().lreturn();
  }

  private static void uninitializedAcrossABranch(CodeBuilder code) {
    code.new_(EFFECTS).dup().astore(1).iload(0);
    code.ifThenElse(
        then -> then.invokespecial(EFFECTS, INIT_NAME, MTD_void),
        otherwise -> otherwise.pop().aload(1).invokespecial(EFFECTS, INIT_NAME, MTD_void));
    code.new_(CD_Object).pop();
    code.aload(1).lconst_1().iload(0).invokevirtual(EFFECTS, "combine", type("(JI)J")).lreturn();
  }

  private static void monitorsReleasedOutOfOrder(CodeBuilder code) {
    first(code).astore(1).getstatic(EFFECTS, "second", EFFECTS).astore(2);
    code.aload(1).monitorenter().aload(2).monitorenter().aload(1).monitorexit();
    holdsLock(code.aload(1)).iconst_1().ishl();
    holdsLock(code.aload(2)).ior().aload(2).monitorexit().i2l().lreturn();
  }

  private static CodeBuilder holdsLock(CodeBuilder code) {
    return code.invokestatic(
        ClassDesc.of("java.lang.Thread"), "holdsLock", type("(Ljava/lang/Object;)Z"));
  }
}
