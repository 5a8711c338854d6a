package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.base.CodeNode;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.thread.GuestStack;
import dev.granita.thread.StackFrame;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * {@code Reflection.getCallerClass}. A warm call site gets its own copy of a caller-sensitive
 * method, and in that copy the answer is a constant. Elsewhere it takes a walk of the stack.
 */
final class CallerClassNode extends InPlaceCalleeNode {
  @CompilationFinal private @Nullable GuestObject onlyCaller;
  @CompilationFinal private boolean mustWalk;

  CallerClassNode(GuestMethod method) {
    super(method);
  }

  @Override
  public @Nullable Object call(@Nullable Object[] arguments) {
    if (onlyCaller == null && !mustWalk) {
      beginSpecializing();
      CodeNode code = CodeNode.around(this);
      GuestMethod caller = code == null ? null : code.onlyCaller();
      if (caller == null || passesCallOn(caller)) {
        mustWalk = true;
      } else {
        onlyCaller = caller.owner().classObject();
      }
    }
    GuestObject known = onlyCaller;
    return known != null ? known : walk();
  }

  @TruffleBoundary
  private @Nullable GuestObject walk() {
    enterVm();
    Search search = new Search();
    GuestStack.walk(search);
    return search.caller == null ? null : search.caller.classObject();
  }

  private static boolean passesCallOn(GuestMethod method) {
    InstanceClass superclass = method.owner().superclass();
    return (method.owner().isBootClass("java/lang/reflect/Method")
            && method.name().equals("invoke"))
        || (superclass != null && superclass.isBootClass("jdk/internal/reflect/MethodAccessorImpl"))
        || method.isSignaturePolymorphic()
        || method.isLambdaForm();
  }

  /** Stops at the first frame that does more than pass a call on. */
  private static final class Search implements Predicate<StackFrame> {
    /** {@code getCallerClass} itself, and the method that asks. */
    private int framesToSkip = 2;

    private @Nullable InstanceClass caller;

    @Override
    public boolean test(StackFrame frame) {
      if (framesToSkip-- > 0 || passesCallOn(frame.method())) {
        return true;
      }
      caller = frame.method().owner();
      return false;
    }
  }
}
