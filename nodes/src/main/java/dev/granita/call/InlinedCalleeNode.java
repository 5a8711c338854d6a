package dev.granita.call;

import dev.granita.base.CodeNode;
import org.jspecify.annotations.Nullable;

/** Runs a copy of a small method as part of its caller's tree. */
final class InlinedCalleeNode extends CalleeNode {
  @Child private CodeNode code;

  InlinedCalleeNode(CodeNode code) {
    this.code = code;
  }

  @Override
  public boolean mayCallOut() {
    return false;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    return code.runInlined(arguments);
  }
}
