package dev.granita.expression;

import dev.granita.classfile.Kind;
import dev.granita.model.Instruction;
import dev.granita.model.Throw;
import java.lang.classfile.Opcode;

/** An instruction that computes a number from two. */
public abstract class BinaryNode extends ExpressionNode implements Instruction {
  final Opcode opcode;
  private final int bci;
  @Child ExpressionNode left;
  @Child ExpressionNode right;

  BinaryNode(Kind kind, Opcode opcode, int bci, ExpressionNode left, ExpressionNode right) {
    super(kind);
    this.opcode = opcode;
    this.bci = bci;
    this.left = left;
    this.right = right;
  }

  @Override
  public final int bci() {
    return bci;
  }

  final void checkDivisor(boolean isZero) {
    if (isZero) {
      enterSlowPath();
      throw Throw.of("java/lang/ArithmeticException", "/ by zero");
    }
  }
}
