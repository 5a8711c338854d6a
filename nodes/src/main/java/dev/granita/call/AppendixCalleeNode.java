package dev.granita.call;

import org.jspecify.annotations.Nullable;

/**
 * A dynamic call site with a constant: one more argument for its callee, or with none, its result.
 */
final class AppendixCalleeNode extends CalleeNode {
  private final @Nullable Object appendix;
  @Child private @Nullable CalleeNode callee;

  AppendixCalleeNode(@Nullable CalleeNode callee, @Nullable Object appendix) {
    this.callee = callee;
    this.appendix = appendix;
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    if (callee == null) {
      return appendix;
    }
    @Nullable Object[] extended = resize(arguments, arguments.length + 1);
    extended[arguments.length] = appendix;
    return callee.call(extended);
  }
}
