package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.constant.ConstantDescs.CD_Integer;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.util.List;

/** Loads and stores in their short, plain and wide forms, and slots that change their type. */
final class LocalSlots {
  private static final List<TypeKind> NUMBERS =
      List.of(TypeKind.INT, TypeKind.LONG, TypeKind.FLOAT, TypeKind.DOUBLE);

  private LocalSlots() {}

  static AssembledProgram program() {
    var program = new AssembledProgram("LocalSlots");
    for (int slot : new int[] {0, 1, 2, 3, 4, 255, 300}) {
      program.method("everyKindIn" + slot, code -> passThrough(code, slot));
    }
    program.method(
        "increments",
        code -> {
          code.iload(0).istore(280).iinc(280, 1).iinc(0, 127).iinc(0, -128);
          code.iinc(0, 32767).iinc(280, -32768).iload(0).iload(280).imul().i2l().lreturn();
        });
    program.method(
        "loadPendingAcrossIncrement",
        code ->
            code.iload(0).iinc(0, 5).iload(0).iinc(0, 7).isub().iload(0).imul().i2l().lreturn());
    program.method(
        "exchangeThroughTheStack",
        code -> {
          code.bipush(9).istore(1).iload(0).iload(1).istore(0).istore(1);
          code.iload(0).iload(1).isub().i2l().lreturn();
        });
    program.method(
        "longPendingWhileItsUpperHalfIsOverwritten",
        code -> {
          code.iload(0).i2l().lstore(1).lload(1).iconst_3().istore(2);
          code.iload(2).lshl().lreturn();
        });
    program.method(
        "intPendingWhileALongOverlapsIt",
        code -> {
          code.iload(0).istore(2).iload(2).ldc(1L << 40).lstore(1);
          code.i2l().lload(1).ladd().lreturn();
        });
    program.method("kindsDisagreeAtAMerge", LocalSlots::kindsDisagreeAtAMerge);
    program.method("kindChangesInsideALoop", LocalSlots::kindChangesInsideALoop);
    return program;
  }

  private static void passThrough(CodeBuilder code, int slot) {
    code.iload(0);
    for (TypeKind kind : NUMBERS) {
      code.conversion(TypeKind.INT, kind).storeLocal(kind, slot).loadLocal(kind, slot);
      code.conversion(kind, TypeKind.INT).iconst_3().ixor();
    }
    code.invokestatic(CD_Integer, "valueOf", type("(I)Ljava/lang/Integer;"));
    code.astore(slot).aload(slot).invokevirtual(CD_Integer, "longValue", type("()J")).lreturn();
  }

  private static void kindsDisagreeAtAMerge(CodeBuilder code) {
    code.iload(0)
        .ifThenElse(
            then -> then.dconst_1().dstore(1).dload(1).d2l(),
            otherwise -> otherwise.aconst_null().astore(1).fconst_2().fstore(2).fload(2).f2l());
    code.iload(0).istore(1).iload(1).i2l().ladd().lreturn();
  }

  private static void kindChangesInsideALoop(CodeBuilder code) {
    code.iconst_5().istore(1);
    Label loop = code.newBoundLabel();
    code.iload(0).i2f().fstore(0).fload(0).fconst_2().fdiv().f2i().iload(1).iadd().istore(0);
    code.iinc(1, -1).iload(1).ifgt(loop).iload(0).i2l().lreturn();
  }
}
