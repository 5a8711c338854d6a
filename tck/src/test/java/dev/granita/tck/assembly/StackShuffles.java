package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.disturb;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.constant.ConstantDescs.CD_Integer;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.StackInstruction;

/** Every form of every stack instruction, on operands whose evaluation has an effect. */
final class StackShuffles {
  private final AssembledProgram program = new AssembledProgram("StackShuffles");

  private StackShuffles() {}

  static AssembledProgram program() {
    var forms = new StackShuffles();
    forms.add(Opcode.POP, "IA", "I");
    forms.add(Opcode.POP2, "IFA", "I");
    forms.add(Opcode.POP2, "ID", "I");
    forms.add(Opcode.SWAP, "FA", "AF");
    forms.add(Opcode.SWAP, "II", "II");
    forms.add(Opcode.DUP, "A", "AA");
    forms.add(Opcode.DUP_X1, "IF", "FIF");
    forms.add(Opcode.DUP_X2, "AFI", "IAFI");
    forms.add(Opcode.DUP_X2, "JA", "AJA");
    forms.add(Opcode.DUP2, "IA", "IAIA");
    forms.add(Opcode.DUP2, "D", "DD");
    forms.add(Opcode.DUP2_X1, "FAI", "AIFAI");
    forms.add(Opcode.DUP2_X1, "IJ", "JIJ");
    forms.add(Opcode.DUP2_X2, "IFAI", "AIIFAI");
    forms.add(Opcode.DUP2_X2, "IAD", "DIAD");
    forms.add(Opcode.DUP2_X2, "JFI", "FIJFI");
    forms.add(Opcode.DUP2_X2, "DJ", "JDJ");
    forms.program.method(
        "poppedDivisionStillThrows", c -> c.iconst_1().iload(0).idiv().pop().lconst_1().lreturn());
    forms.program.method(
        "poppedArrayLoadStillThrows",
        c ->
            c.getstatic(AssembledProgram.EFFECTS, "ints", CD_int.arrayType())
                .iload(0)
                .iaload()
                .pop()
                .lconst_0()
                .lreturn());
    forms.program.method(
        "abandonedOperandsStillRun",
        c -> disturb(c.iload(0)).iconst_1().iload(0).irem().lconst_1().lreturn());
    return forms.program;
  }

  /** The kinds on the stack before and after, bottom first; {@code A} is a reference. */
  private void add(Opcode opcode, String before, String after) {
    program.method(
        opcode + "_" + before,
        code -> {
          code.lconst_0().lstore(1);
          before.chars().forEach(kind -> push(code, kind));
          code.with(StackInstruction.of(opcode));
          new StringBuilder(after).reverse().chars().forEach(kind -> accumulate(code, kind));
          code.lload(1).lreturn();
        });
  }

  private static void push(CodeBuilder code, int kind) {
    disturb(code.iload(0));
    if (kind == 'A') {
      code.invokestatic(CD_Integer, "valueOf", type("(I)Ljava/lang/Integer;"));
    } else {
      code.conversion(TypeKind.INT, TypeKind.fromDescriptor(Character.toString(kind)));
    }
  }

  private static void accumulate(CodeBuilder code, int kind) {
    if (kind == 'A') {
      code.invokevirtual(CD_Integer, "longValue", type("()J"));
    } else {
      code.conversion(TypeKind.fromDescriptor(Character.toString(kind)), TypeKind.LONG);
    }
    code.lload(1).ldc(31L).lmul().ladd().lstore(1);
  }
}
