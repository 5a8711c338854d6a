package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.disturb;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.constant.ConstantDescs.CD_String;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;

/** Methods near the limits of the class-file format, and past the 64 slots of a bit mask. */
final class LargeMethods {
  private static final int MANY = 150;

  private LargeMethods() {}

  static AssembledProgram program() {
    var program = new AssembledProgram("LargeMethods");
    program.method("manyLiveLocals", LargeMethods::manyLiveLocals);
    program.method("deepStack", LargeMethods::deepStack);
    program.method("longestCode", LargeMethods::longestCode);
    program.method("lastLocal", code -> code.iload(0).i2l().lstore(65533).lload(65533).lreturn());
    return program;
  }

  /** Ints and references take turns, and all live through a loop that rotates the ints. */
  private static void manyLiveLocals(CodeBuilder code) {
    for (int local = 2; local < MANY; local += 2) {
      code.iload(0).sipush(local).imul().istore(local).ldc("x".repeat(local)).astore(local + 1);
    }
    Label loop = code.iconst_3().istore(1).newBoundLabel();
    disturb(code.iload(2));
    for (int local = 2; local < MANY - 2; local += 2) {
      code.iload(local + 2).istore(local);
    }
    code.istore(MANY - 2).iinc(1, -1).iload(1).ifne(loop).iconst_0();
    for (int local = 2; local < MANY; local += 2) {
      code.bipush(31).imul().iload(local).iadd().aload(local + 1);
      code.invokevirtual(CD_String, "length", type("()I")).ixor();
    }
    code.i2l().lreturn();
  }

  /** Each value is read before its variable changes, and all of them cross a branch. */
  private static void deepStack(CodeBuilder code) {
    for (int i = 0; i < MANY; i++) {
      code.iload(0).iinc(0, i);
    }
    code.iload(0).ifThen(then -> then.iinc(0, 1)).iload(0);
    for (int i = 0; i < MANY; i++) {
      code.iconst_3().imul().isub();
    }
    code.i2l().lreturn();
  }

  /** Its branch spans more than a 16-bit offset can. */
  private static void longestCode(CodeBuilder code) {
    Label end = code.newLabel();
    code.iload(0).ifeq(end);
    for (int i = 0; i < 640; i++) {
      code.iinc(0, 1);
      for (int j = 0; j < 99; j++) {
        code.nop();
      }
    }
    code.labelBinding(end).iload(0).i2l().lreturn();
  }
}
