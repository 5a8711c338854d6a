package dev.granita.expression;

import dev.granita.classfile.Kind;

/** A local variable, or a value that the translator put aside. {@link ExpressionNode} reads it. */
public final class ReadSlotNode extends ExpressionNode {
  final int slot;

  public ReadSlotNode(Kind kind, int slot) {
    super(kind);
    this.slot = slot;
  }
}
