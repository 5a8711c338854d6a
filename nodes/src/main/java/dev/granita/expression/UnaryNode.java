package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;

/** Negation, and the conversions between numbers. Java's casts are these very instructions. */
public final class UnaryNode extends ExpressionNode {
  private final Kind target;
  @Child private ExpressionNode operand;

  /** Converts to {@code target}, or negates if the operand already is of that kind. */
  public UnaryNode(Kind target, ExpressionNode operand) {
    super(target);
    this.target = target;
    this.operand = operand;
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    return switch (operand.kind()) {
      case INT -> target == Kind.INT ? -operand.asInt(frame) : target.narrow(operand.asInt(frame));
      case LONG -> (int) operand.asLong(frame);
      case FLOAT -> (int) operand.asFloat(frame);
      default -> (int) operand.asDouble(frame);
    };
  }

  @Override
  protected long executeLong(VirtualFrame frame) {
    return switch (operand.kind()) {
      case INT -> (long) operand.asInt(frame);
      case LONG -> -operand.asLong(frame);
      case FLOAT -> (long) operand.asFloat(frame);
      default -> (long) operand.asDouble(frame);
    };
  }

  @Override
  protected float executeFloat(VirtualFrame frame) {
    return switch (operand.kind()) {
      case INT -> (float) operand.asInt(frame);
      case LONG -> (float) operand.asLong(frame);
      case FLOAT -> -operand.asFloat(frame);
      default -> (float) operand.asDouble(frame);
    };
  }

  @Override
  protected double executeDouble(VirtualFrame frame) {
    return switch (operand.kind()) {
      case INT -> (double) operand.asInt(frame);
      case LONG -> (double) operand.asLong(frame);
      case FLOAT -> (double) operand.asFloat(frame);
      default -> -operand.asDouble(frame);
    };
  }
}
