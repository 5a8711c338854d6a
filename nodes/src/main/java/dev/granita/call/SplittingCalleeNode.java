package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.DirectCallNode;
import dev.granita.base.GuestRootNode;
import dev.granita.model.GuestMethod;
import org.jspecify.annotations.Nullable;

/**
 * Calls a step of a method handle. All handles of one shape share their steps, so the caches in a
 * step see every one of them. Once this site is warm it gets a copy of its own, as do the sites in
 * that copy, and the whole handle can be inlined.
 */
final class SplittingCalleeNode extends CalleeNode {
  private static final int CALLS_BEFORE_SPLIT = 100;

  /** Ends the copying of a handle that calls itself. */
  private static final int MAX_COPY_DEPTH = 24;

  private final GuestMethod method;
  @Child private DirectCallNode call;
  private int calls;

  SplittingCalleeNode(GuestMethod method) {
    this.method = method;
    this.call = DirectCallNode.create(method.callTarget());
  }

  static boolean shouldSplit(GuestMethod method) {
    return method.owner().packageName().equals("java/lang/invoke")
        && (method.isLambdaForm() || method.isForceInline());
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    if (CompilerDirectives.inInterpreter() && calls <= CALLS_BEFORE_SPLIT) {
      count();
    }
    return call.call(arguments);
  }

  private void count() {
    int depth = ((GuestRootNode) getRootNode()).copyDepth();
    if (++calls > CALLS_BEFORE_SPLIT || depth > 0) {
      calls = CALLS_BEFORE_SPLIT + 1;
      if (depth < MAX_COPY_DEPTH) {
        RootCallTarget copy = method.owner().loader().linker().newCallTarget(method);
        ((GuestRootNode) copy.getRootNode()).setCopyDepth(depth + 1);
        call.replace(DirectCallNode.create(copy));
      }
    }
  }
}
