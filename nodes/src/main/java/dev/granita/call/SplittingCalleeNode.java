package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.NodeUtil;
import dev.granita.base.GuestRootNode;
import dev.granita.model.GuestMethod;
import dev.granita.model.MethodScope;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Calls a step of a method handle. All handles of one shape share their steps, so the caches in a
 * step see every one of them. Once this site is warm it gets a copy of its own, as do the sites in
 * that copy, and the whole handle can be inlined. The same goes for the steps of a reflective call,
 * and for a caller-sensitive method, whose copy knows its caller.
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
    if (!method.owner().loader().isBoot()) {
      return false;
    }
    return switch (method.owner().packageName()) {
      case "java/lang/invoke" -> method.isLambdaForm() || method.isForceInline();
      case "java/lang/reflect" ->
          method.isCallerSensitive() || method.name().equals("newInstanceWithCaller");
      case "jdk/internal/reflect" ->
          method.name().equals("invoke") || method.name().equals("newInstance");
      default -> method.isCallerSensitive();
    };
  }

  private GuestMethod caller() {
    return Objects.requireNonNull(NodeUtil.findParent(this, MethodScope.class)).method();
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
        ((GuestRootNode) copy.getRootNode()).markAsCopy(depth + 1, caller());
        call.replace(DirectCallNode.create(copy));
      }
    }
  }
}
