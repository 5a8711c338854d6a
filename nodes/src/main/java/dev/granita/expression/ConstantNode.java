package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/** A number, or {@code null}. */
public final class ConstantNode extends ExpressionNode {
  final long bits;

  private ConstantNode(Kind kind, long bits) {
    super(kind);
    this.bits = bits;
  }

  public static ConstantNode ofInt(int value) {
    return new ConstantNode(Kind.INT, value);
  }

  public static ConstantNode ofLong(long value) {
    return new ConstantNode(Kind.LONG, value);
  }

  public static ConstantNode ofFloat(float value) {
    return new ConstantNode(Kind.FLOAT, Float.floatToRawIntBits(value));
  }

  public static ConstantNode ofDouble(double value) {
    return new ConstantNode(Kind.DOUBLE, Double.doubleToRawLongBits(value));
  }

  public static ConstantNode ofNull() {
    return new ConstantNode(Kind.REFERENCE, 0);
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    return (int) bits;
  }

  @Override
  protected long executeLong(VirtualFrame frame) {
    return bits;
  }

  @Override
  protected float executeFloat(VirtualFrame frame) {
    return Float.intBitsToFloat((int) bits);
  }

  @Override
  protected double executeDouble(VirtualFrame frame) {
    return Double.longBitsToDouble(bits);
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    return null;
  }
}
