package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/** A parameter that is read where the caller put it, so that a small method needs no slot. */
public final class ReadArgumentNode extends BoxedExpressionNode {
  final int index;

  public ReadArgumentNode(Kind kind, int index) {
    super(kind);
    this.index = index;
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    return frame.getArguments()[index];
  }
}
