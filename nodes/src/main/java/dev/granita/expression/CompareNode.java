package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import java.lang.classfile.Opcode;

/** {@code lcmp}, and the comparisons of floats and doubles, which differ in what NaN gives. */
public final class CompareNode extends BinaryNode {
  public CompareNode(Opcode opcode, int bci, ExpressionNode left, ExpressionNode right) {
    super(Kind.INT, opcode, bci, left, right);
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    if (opcode == Opcode.LCMP) {
      return Long.compare(left.asLong(frame), right.asLong(frame));
    }
    boolean isFloat = left.kind() == Kind.FLOAT;
    double a = isFloat ? left.asFloat(frame) : left.asDouble(frame);
    double b = isFloat ? right.asFloat(frame) : right.asDouble(frame);
    if (opcode == Opcode.FCMPG || opcode == Opcode.DCMPG) {
      return a < b ? -1 : a == b ? 0 : 1;
    }
    return a > b ? 1 : a == b ? 0 : -1;
  }
}
