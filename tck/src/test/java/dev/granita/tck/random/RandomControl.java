package dev.granita.tck.random;

import static java.lang.classfile.TypeKind.INT;
import static java.lang.classfile.TypeKind.LONG;

import dev.granita.tck.assembly.AssembledProgram;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.util.List;

/** Branches, loops and handlers around random instructions, entered with a full stack. */
final class RandomControl {
  private static final int DEEPEST_NESTING = 2;
  private static final List<String> CAUGHT =
      List.of("Throwable", "RuntimeException", "ArithmeticException", "IllegalStateException");

  private final OperandStack stack;
  private final CodeBuilder code;
  private final RandomInstructions instructions;
  private int nesting;

  RandomControl(OperandStack stack, ClassDesc lazy) {
    this.stack = stack;
    this.code = stack.code;
    this.instructions = new RandomInstructions(stack, lazy);
  }

  /** A whole method. Its result depends on every local and on all that is left on the stack. */
  void method(int steps) {
    stack.initializeLocals();
    sequence(steps);
    stack.reshape(List.of());
    code.iload(0).bipush(31).imul().iload(1).iadd().i2l();
    code.lload(2).ldc(961L).lmul().ladd().lload(4).lxor().lreturn();
  }

  private void sequence(int steps) {
    for (int left = steps; left > 0; left--) {
      if (left < 4 || nesting == DEEPEST_NESTING || stack.random.nextInt(6) > 0) {
        instructions.step();
        continue;
      }
      int inner = 1 + stack.random.nextInt(left / 2);
      left -= inner;
      nesting++;
      switch (stack.random.nextInt(5)) {
        case 0 -> branch(inner);
        case 1 -> loop(inner);
        case 2 -> fallingSwitch(inner);
        default -> guarded(inner);
      }
      nesting--;
    }
  }

  private void branch(int steps) {
    Label otherwise = code.newLabel();
    Label end = code.newLabel();
    if (stack.random.nextBoolean()) {
      stack.consume(INT, INT);
      code.branch(stack.oneOf(List.of(Opcode.IF_ICMPLT, Opcode.IF_ICMPNE)), otherwise);
    } else {
      stack.consume(LONG, LONG);
      code.lcmp().ifgt(otherwise);
    }
    List<TypeKind> before = stack.shape();
    sequence(steps);
    List<TypeKind> after = stack.shape();
    code.goto_(end).labelBinding(otherwise);
    stack.assume(before);
    sequenceEndingIn(after, steps / 2);
    code.labelBinding(end);
  }

  /** Three turns. Half of the loops have a second entry, in the middle of the body. */
  private void loop(int steps) {
    int counter = OperandStack.FIRST_FREE_LOCAL + nesting;
    List<TypeKind> shape = stack.shape();
    Label middle = code.newLabel();
    boolean isIrreducible = stack.random.nextBoolean();
    code.iconst_3().istore(counter);
    if (isIrreducible) {
      code.iload(0).iconst_1().iand().ifne(middle);
    }
    Label top = code.newBoundLabel();
    sequenceEndingIn(shape, steps);
    code.labelBinding(middle);
    sequenceEndingIn(shape, isIrreducible ? 2 : 0);
    code.iinc(counter, -1).iload(counter).ifgt(top);
  }

  private void fallingSwitch(int steps) {
    Label end = code.newLabel();
    List<SwitchCase> cases =
        List.of(SwitchCase.of(0, code.newLabel()), SwitchCase.of(2, code.newLabel()));
    stack.consume(INT);
    code.iconst_3().iand().tableswitch(end, cases);
    List<TypeKind> shape = stack.shape();
    for (SwitchCase each : cases) {
      code.labelBinding(each.target());
      sequenceEndingIn(shape, steps / 2 + 1);
    }
    code.labelBinding(end);
  }

  /** The range starts and ends among pending values, which the handler then has to replace. */
  private void guarded(int steps) {
    Label after = code.newLabel();
    Label start = code.newBoundLabel();
    code.nop();
    sequence(steps);
    Label end = code.newBoundLabel();
    List<TypeKind> shape = stack.shape();
    code.goto_(after);
    Label handler = code.newBoundLabel();
    code.exceptionCatch(start, end, handler, ClassDesc.of("java.lang", stack.oneOf(CAUGHT)));
    AssembledProgram.disturb(code.instanceOf(ClassDesc.of("java.lang.ArithmeticException")));
    stack.assume(List.of(INT));
    sequenceEndingIn(shape, 1);
    code.labelBinding(after);
  }

  private void sequenceEndingIn(List<TypeKind> shape, int steps) {
    sequence(steps);
    stack.reshape(shape);
  }
}
