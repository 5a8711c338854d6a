package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import java.lang.classfile.Opcode;

/**
 * The binary operators on doubles. The opcode is a constant, so compiled code has only its case.
 */
public final class DoubleArithmeticNode extends BinaryNode {
  public DoubleArithmeticNode(Opcode opcode, int bci, ExpressionNode left, ExpressionNode right) {
    super(Kind.DOUBLE, opcode, bci, left, right);
  }

  @Override
  protected double executeDouble(VirtualFrame frame) {
    double a = left.asDouble(frame);
    double b = right.asDouble(frame);
    return switch (opcode) {
      case DADD -> a + b;
      case DSUB -> a - b;
      case DMUL -> a * b;
      case DDIV -> a / b;
      case DREM -> a % b;
      default -> throw CompilerDirectives.shouldNotReachHere();
    };
  }
}
