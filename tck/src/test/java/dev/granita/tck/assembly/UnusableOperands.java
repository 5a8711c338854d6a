package dev.granita.tck.assembly;

import static dev.granita.tck.assembly.AssembledProgram.disturb;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.classfile.attribute.StackMapFrameInfo.SimpleVerificationTypeInfo.INTEGER;
import static java.lang.classfile.attribute.StackMapFrameInfo.SimpleVerificationTypeInfo.LONG;
import static java.lang.classfile.attribute.StackMapFrameInfo.SimpleVerificationTypeInfo.TOP;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.attribute.StackMapFrameInfo;
import java.lang.classfile.attribute.StackMapFrameInfo.VerificationTypeInfo;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Stack maps that declare {@code top} on the operand stack, where paths bring different kinds. */
final class UnusableOperands {
  private final AssembledProgram program = new AssembledProgram("UnusableOperands");

  private UnusableOperands() {}

  static AssembledProgram program() {
    var cases = new UnusableOperands();
    cases.join("intOrReference", c -> disturb(c.iload(0)), CodeBuilder::aconst_null, TOP);
    cases.join("longOrTwoWords", CodeBuilder::lconst_1, c -> c.fconst_1().iconst_2(), TOP, TOP);
    cases.join(
        "valueBeneath", c -> c.iconst_1().iconst_2(), c -> c.iconst_3().fconst_0(), INTEGER, TOP);
    cases.join(
        "divisionStillThrows", c -> c.iconst_1().iload(0).idiv(), CodeBuilder::fconst_0, TOP);
    cases.add("loop", UnusableOperands::loop);
    cases.add("handler", UnusableOperands::handler);
    return cases.program;
  }

  /** Two paths meet, each with a usable long above what it has pushed. */
  private void join(
      String name,
      Consumer<CodeBuilder> first,
      Consumer<CodeBuilder> second,
      VerificationTypeInfo... beneath) {
    add(
        name,
        code -> {
          Label other = code.newLabel();
          Label joined = code.newLabel();
          first.accept(code.iload(0).ifgt(other));
          second.accept(code.iload(0).i2l().goto_(joined).labelBinding(other));
          code.ldc(5L).labelBinding(joined);
          disturb(code.iload(0)).i2l().ladd().lreturn();
          List<VerificationTypeInfo> stack = new ArrayList<>(List.of(beneath));
          stack.add(LONG);
          declare(code, frame(other, List.of()), frame(joined, stack));
        });
  }

  private static void loop(CodeBuilder code) {
    Label header = code.newLabel();
    code.aconst_null().iconst_3().labelBinding(header);
    disturb(code.iload(0)).istore(0).iconst_1().isub().dup().ifgt(header);
    code.iload(0).iadd().i2l().lreturn();
    declare(code, frame(header, List.of(TOP, INTEGER)));
  }

  private static void handler(CodeBuilder code) {
    Label start = code.newBoundLabel();
    Label caught = code.newLabel();
    code.iconst_1().iload(0).idiv().labelBinding(caught).iload(0).i2l().lreturn();
    declare(code.exceptionCatchAll(start, caught, caught), frame(caught, List.of(TOP)));
  }

  private static StackMapFrameInfo frame(Label at, List<VerificationTypeInfo> stack) {
    return StackMapFrameInfo.of(at, List.of(INTEGER), stack);
  }

  private static void declare(CodeBuilder code, StackMapFrameInfo... frames) {
    code.with(StackMapTableAttribute.of(List.of(frames)));
  }

  private void add(String name, Consumer<CodeBuilder> body) {
    MethodTypeDesc type = type("(I)J");
    ClassDesc helper =
        program.helper(
            name,
            ClassFile.StackMapsOption.DROP_STACK_MAPS,
            builder -> builder.withMethodBody("run", type, ClassFile.ACC_STATIC, body));
    program.method(name, code -> code.iload(0).invokestatic(helper, "run", type).lreturn());
  }
}
