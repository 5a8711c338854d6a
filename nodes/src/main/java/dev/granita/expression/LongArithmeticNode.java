package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import java.lang.classfile.Opcode;

/** The binary operators on longs. The opcode is a constant, so compiled code has only its case. */
public final class LongArithmeticNode extends BinaryNode {
  public LongArithmeticNode(Opcode opcode, int bci, ExpressionNode left, ExpressionNode right) {
    super(Kind.LONG, opcode, bci, left, right);
  }

  @Override
  protected long executeLong(VirtualFrame frame) {
    long a = left.asLong(frame);
    long b = right.kind() == Kind.INT ? right.asInt(frame) : right.asLong(frame);
    return switch (opcode) {
      case LADD -> a + b;
      case LSUB -> a - b;
      case LMUL -> a * b;
      case LAND -> a & b;
      case LOR -> a | b;
      case LXOR -> a ^ b;
      case LSHL -> a << b;
      case LSHR -> a >> b;
      case LUSHR -> a >>> b;
      case LDIV -> {
        checkDivisor(b == 0);
        yield a / b;
      }
      case LREM -> {
        checkDivisor(b == 0);
        yield a % b;
      }
      default -> throw CompilerDirectives.shouldNotReachHere();
    };
  }
}
