package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import java.lang.classfile.Opcode;

/** The binary operators on floats. The opcode is a constant, so compiled code has only its case. */
public final class FloatArithmeticNode extends BinaryNode {
  public FloatArithmeticNode(Opcode opcode, int bci, ExpressionNode left, ExpressionNode right) {
    super(Kind.FLOAT, opcode, bci, left, right);
  }

  @Override
  protected float executeFloat(VirtualFrame frame) {
    float a = left.asFloat(frame);
    float b = right.asFloat(frame);
    return switch (opcode) {
      case FADD -> a + b;
      case FSUB -> a - b;
      case FMUL -> a * b;
      case FDIV -> a / b;
      case FREM -> a % b;
      default -> throw CompilerDirectives.shouldNotReachHere();
    };
  }
}
