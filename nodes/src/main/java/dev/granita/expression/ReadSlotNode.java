package dev.granita.expression;

import com.oracle.truffle.api.frame.Frame;
import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/** A local variable, or a value that the translator put aside. {@link ExpressionNode} reads it. */
public final class ReadSlotNode extends ExpressionNode {
  final int slot;

  public ReadSlotNode(Kind kind, int slot) {
    super(kind);
    this.slot = slot;
  }

  /** Reads a reference from the frame of a call that is stopped. */
  public @Nullable Object peek(Frame frame) {
    return frame.getObjectStatic(slot);
  }
}
