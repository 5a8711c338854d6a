package dev.granita.tck.random;

import static dev.granita.tck.assembly.AssembledProgram.EFFECTS;
import static dev.granita.tck.assembly.AssembledProgram.type;
import static java.lang.classfile.TypeKind.INT;
import static java.lang.classfile.TypeKind.LONG;
import static java.lang.classfile.TypeKind.REFERENCE;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.StackInstruction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The kinds on the stack of the method being generated. It holds ints, longs and references to
 * {@code Effects}, and can turn whatever is there into what an instruction needs.
 */
final class OperandStack {
  /** Locals 0 and 1 are ints, 2 and 4 are longs, and 6 is a reference. */
  static final int FIRST_FREE_LOCAL = 7;

  private static final int REFERENCE_LOCAL = 6;

  final CodeBuilder code;
  final Random random;
  private final List<TypeKind> kinds = new ArrayList<>();

  OperandStack(CodeBuilder code, Random random) {
    this.code = code;
    this.random = random;
  }

  void initializeLocals() {
    code.iconst_3().istore(1).iload(0).i2l().lstore(2).ldc(1L << 33).lstore(4);
    code.getstatic(EFFECTS, "first", EFFECTS).astore(REFERENCE_LOCAL);
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  TypeKind anyKind() {
    return oneOf(List.of(INT, INT, INT, LONG, LONG, REFERENCE));
  }

  int localOf(TypeKind kind) {
    return switch (kind) {
      case INT -> random.nextInt(2);
      case LONG -> 2 + 2 * random.nextInt(2);
      default -> REFERENCE_LOCAL;
    };
  }

  List<TypeKind> shape() {
    return List.copyOf(kinds);
  }

  /** Declares the stack at a label that is reached from elsewhere. */
  void assume(List<TypeKind> shape) {
    kinds.clear();
    kinds.addAll(shape);
  }

  void produce(TypeKind kind) {
    kinds.add(kind);
  }

  /** Pushes a local, or a field that calls and stores may change while it is pending. */
  void load(TypeKind kind) {
    if (random.nextInt(3) > 0) {
      code.loadLocal(kind, localOf(kind));
    } else {
      switch (kind) {
        case INT -> code.getstatic(EFFECTS, "sharedInt", CD_int);
        case LONG -> code.getstatic(EFFECTS, "sharedLong", LONG.upperBound());
        default -> code.getstatic(EFFECTS, "second", EFFECTS);
      }
    }
    produce(kind);
  }

  /**
   * Has these operands on top, keeping as many as fit of those there, for an instruction to take.
   */
  void consume(TypeKind... operands) {
    List<TypeKind> wanted = List.of(operands);
    int present = Math.min(wanted.size(), kinds.size());
    while (present > 0 && !top(present).equals(wanted.subList(0, present))) {
      present--;
    }
    if (present == 0 && !kinds.isEmpty() && random.nextBoolean()) {
      convertTop(wanted.getFirst());
      present = 1;
    }
    wanted.subList(present, wanted.size()).forEach(this::load);
    top(wanted.size()).clear();
  }

  /** Folds values into locals, or pushes some, until the stack has this shape. */
  void reshape(List<TypeKind> shape) {
    while (kinds.size() > shape.size() || !kinds.equals(shape.subList(0, kinds.size()))) {
      convertTop(LONG);
      code.lload(4).ldc(31L).lmul().ladd().lstore(4);
      kinds.removeLast();
    }
    shape.subList(kinds.size(), shape.size()).forEach(this::load);
  }

  /** Emits a random stack instruction, if it splits no long. */
  void shuffle() {
    switch (random.nextInt(9)) {
      case 0 -> drop(Opcode.POP, 1);
      case 1 -> drop(Opcode.POP2, 2);
      case 2 -> duplicate(Opcode.DUP, 1, 1);
      case 3 -> duplicate(Opcode.DUP_X1, 1, 2);
      case 4 -> duplicate(Opcode.DUP_X2, 1, 3);
      case 5 -> duplicate(Opcode.DUP2, 2, 2);
      case 6 -> duplicate(Opcode.DUP2_X1, 2, 3);
      case 7 -> duplicate(Opcode.DUP2_X2, 2, 4);
      default -> {
        if (valuesIn(2) == 2) {
          code.swap();
          kinds.add(kinds.remove(kinds.size() - 2));
        }
      }
    }
  }

  private void drop(Opcode opcode, int words) {
    if (valuesIn(words) > 0) {
      code.with(StackInstruction.of(opcode));
      top(valuesIn(words)).clear();
    }
  }

  private void duplicate(Opcode opcode, int words, int depth) {
    if (valuesIn(words) > 0 && valuesIn(depth) > 0) {
      code.with(StackInstruction.of(opcode));
      kinds.addAll(kinds.size() - valuesIn(depth), List.copyOf(top(valuesIn(words))));
    }
  }

  /** How many values fill exactly the top words; zero if none do. */
  private int valuesIn(int words) {
    int count = 0;
    int filled = 0;
    while (filled < words && count < kinds.size()) {
      filled += kinds.get(kinds.size() - ++count).slotSize();
    }
    return filled == words ? count : 0;
  }

  private List<TypeKind> top(int count) {
    return kinds.subList(kinds.size() - count, kinds.size());
  }

  private void convertTop(TypeKind wanted) {
    TypeKind kind = kinds.removeLast();
    if (kind == REFERENCE && wanted != REFERENCE) {
      code.getfield(EFFECTS, "intField", CD_int).conversion(INT, wanted);
    } else if (kind != REFERENCE && wanted == REFERENCE) {
      code.conversion(kind, INT).invokestatic(EFFECTS, "pick", type("(I)Lguest/support/Effects;"));
    } else if (kind != wanted) {
      code.conversion(kind, wanted);
    }
    produce(wanted);
  }
}
