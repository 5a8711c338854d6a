package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import java.lang.classfile.Opcode;

/** The binary operators on ints. The opcode is a constant, so compiled code has only its case. */
public final class IntArithmeticNode extends BinaryNode {
  public IntArithmeticNode(Opcode opcode, int bci, ExpressionNode left, ExpressionNode right) {
    super(Kind.INT, opcode, bci, left, right);
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    int a = left.asInt(frame);
    int b = right.asInt(frame);
    return switch (opcode) {
      case IADD -> a + b;
      case ISUB -> a - b;
      case IMUL -> a * b;
      case IAND -> a & b;
      case IOR -> a | b;
      case IXOR -> a ^ b;
      case ISHL -> a << b;
      case ISHR -> a >> b;
      case IUSHR -> a >>> b;
      case IDIV -> {
        checkDivisor(b == 0);
        yield a / b;
      }
      case IREM -> {
        checkDivisor(b == 0);
        yield a % b;
      }
      default -> throw CompilerDirectives.shouldNotReachHere();
    };
  }
}
