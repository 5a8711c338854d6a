package dev.granita.translate;

import dev.granita.classfile.Kind;
import dev.granita.expression.ArrayLengthNode;
import dev.granita.expression.CompareNode;
import dev.granita.expression.DoubleArithmeticNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.FloatArithmeticNode;
import dev.granita.expression.IntArithmeticNode;
import dev.granita.expression.LongArithmeticNode;
import dev.granita.expression.UnaryNode;
import java.lang.classfile.Opcode;

/** Translates arithmetic, comparisons and conversions. An opcode's name spells its kinds. */
final class Operators {
  private Operators() {}

  static void translate(OperandStack stack, int bci, Opcode opcode) {
    if (opcode == Opcode.ARRAYLENGTH) {
      stack.push(new ArrayLengthNode(bci, stack.pop(Kind.REFERENCE)));
      return;
    }
    Kind kind = kindOf(opcode.name().charAt(0));
    switch (opcode) {
      case I2L, I2F, I2D, L2I, L2F, L2D, F2I, F2L, F2D, D2I, D2L, D2F, I2B, I2C, I2S ->
          stack.pushPure(new UnaryNode(kindOf(opcode.name().charAt(2)), stack.pop(kind)));
      case INEG, LNEG, FNEG, DNEG -> stack.pushPure(new UnaryNode(kind, stack.pop(kind)));
      case LCMP, FCMPL, FCMPG, DCMPL, DCMPG -> {
        ExpressionNode right = stack.pop(kind);
        stack.pushPure(new CompareNode(opcode, bci, stack.pop(kind), right));
      }
      case IDIV, IREM, LDIV, LREM -> stack.push(arithmetic(stack, bci, opcode, kind, kind));
      case LSHL, LSHR, LUSHR -> stack.pushPure(arithmetic(stack, bci, opcode, kind, Kind.INT));
      default -> stack.pushPure(arithmetic(stack, bci, opcode, kind, kind));
    }
  }

  private static Kind kindOf(char letter) {
    return letter == 'L' ? Kind.LONG : Kind.of(letter);
  }

  private static ExpressionNode arithmetic(
      OperandStack stack, int bci, Opcode opcode, Kind kind, Kind rightKind) {
    ExpressionNode right = stack.pop(rightKind);
    ExpressionNode left = stack.pop(kind);
    return switch (kind) {
      case INT -> new IntArithmeticNode(opcode, bci, left, right);
      case LONG -> new LongArithmeticNode(opcode, bci, left, right);
      case FLOAT -> new FloatArithmeticNode(opcode, bci, left, right);
      default -> new DoubleArithmeticNode(opcode, bci, left, right);
    };
  }
}
