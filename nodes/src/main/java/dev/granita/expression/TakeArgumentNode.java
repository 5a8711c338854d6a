package dev.granita.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Reads a reference parameter that the method overwrites, and drops the caller's copy. Otherwise a
 * method that walks a lazy sequence would keep its head alive.
 */
public final class TakeArgumentNode extends ExpressionNode {
  private final int index;

  public TakeArgumentNode(int index) {
    super(Kind.REFERENCE);
    this.index = index;
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    Object value = frame.getArguments()[index];
    frame.getArguments()[index] = null;
    return value;
  }
}
