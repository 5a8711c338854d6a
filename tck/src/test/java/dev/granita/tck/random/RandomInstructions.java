package dev.granita.tck.random;

import static dev.granita.tck.assembly.AssembledProgram.EFFECTS;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.classfile.TypeKind.INT;
import static java.lang.classfile.TypeKind.LONG;
import static java.lang.classfile.TypeKind.REFERENCE;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.constant.ClassDesc;
import java.util.List;

/** Straight-line code. Each step takes only its own operands, and leaves the rest pending. */
final class RandomInstructions {
  private static final List<Opcode> INT_OPERATORS =
      List.of(Opcode.IADD, Opcode.ISUB, Opcode.IMUL, Opcode.IXOR, Opcode.ISHL, Opcode.IREM);
  private static final List<Opcode> LONG_OPERATORS =
      List.of(Opcode.LADD, Opcode.LSUB, Opcode.LMUL, Opcode.LXOR, Opcode.LDIV);

  private final OperandStack stack;
  private final CodeBuilder code;
  private final ClassDesc lazy;

  RandomInstructions(OperandStack stack, ClassDesc lazy) {
    this.stack = stack;
    this.code = stack.code;
    this.lazy = lazy;
  }

  void step() {
    switch (stack.random.nextInt(16)) {
      case 0, 1, 2, 3 -> stack.load(stack.anyKind());
      case 4, 5, 6 -> stack.shuffle();
      case 7, 8 -> operator();
      case 9 -> code.iinc(stack.localOf(INT), stack.random.nextInt(7) - 3);
      case 10 -> storeLocal();
      case 11 -> field();
      case 12 -> array();
      case 13, 14 -> call();
      default -> initializeClass();
    }
  }

  private void operator() {
    TypeKind kind = stack.oneOf(List.of(INT, INT, LONG));
    stack.consume(kind, kind);
    code.with(OperatorInstruction.of(stack.oneOf(kind == INT ? INT_OPERATORS : LONG_OPERATORS)));
    stack.produce(kind);
  }

  private void storeLocal() {
    TypeKind kind = stack.anyKind();
    stack.consume(kind);
    code.storeLocal(kind, stack.localOf(kind));
  }

  private void field() {
    switch (stack.random.nextInt(6)) {
      case 0 -> taking(INT).putstatic(EFFECTS, "sharedInt", CD_int);
      case 1 -> taking(LONG).putstatic(EFFECTS, "sharedLong", CD_long);
      case 2 -> taking(REFERENCE, INT).putfield(EFFECTS, "intField", CD_int);
      case 3 -> taking(REFERENCE, LONG).putfield(EFFECTS, "longField", CD_long);
      case 4 -> giving(INT, REFERENCE).getfield(EFFECTS, "intField", CD_int);
      default -> giving(LONG, REFERENCE).getfield(EFFECTS, "longField", CD_long);
    }
  }

  /** The array has four elements, so a remainder by five is at times out of bounds. */
  private void array() {
    switch (stack.random.nextInt(5)) {
      case 0, 1 -> withArray(giving(INT, INT).iconst_3().iand()).iaload();
      case 2 -> withArray(giving(INT, INT).iconst_5().irem()).iaload();
      case 3 -> withArray(taking(INT, INT).iconst_3().iand()).dup2_x1().pop2().iastore();
      default -> giving(INT, INT).iconst_5().irem().newarray(INT).arraylength();
    }
  }

  private static CodeBuilder withArray(CodeBuilder code) {
    return code.getstatic(EFFECTS, "ints", CD_int.arrayType()).swap();
  }

  private void call() {
    switch (stack.random.nextInt(6)) {
      case 0, 1, 2 -> giving(INT, INT).invokestatic(EFFECTS, "disturb", type("(I)I"));
      case 3 -> giving(INT, INT).invokestatic(EFFECTS, "failIfOdd", type("(I)I"));
      default ->
          giving(LONG, REFERENCE, LONG, INT).invokevirtual(EFFECTS, "combine", type("(JI)J"));
    }
  }

  private void initializeClass() {
    switch (stack.random.nextInt(4)) {
      case 0 -> code.new_(lazy).pop();
      case 1 -> taking(INT).putstatic(lazy, "field", CD_int);
      case 2 -> giving(INT, INT).invokestatic(lazy, "call", type("(I)I"));
      default -> {
        code.getstatic(lazy, "field", CD_int);
        stack.produce(INT);
      }
    }
  }

  private CodeBuilder taking(TypeKind... operands) {
    stack.consume(operands);
    return code;
  }

  private CodeBuilder giving(TypeKind result, TypeKind... operands) {
    stack.consume(operands);
    stack.produce(result);
    return code;
  }
}
