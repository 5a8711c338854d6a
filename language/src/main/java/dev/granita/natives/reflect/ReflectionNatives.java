package dev.granita.natives.reflect;

import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.GuestStack;
import dev.granita.thread.StackFrame;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

@Natives("jdk/internal/reflect/Reflection")
final class ReflectionNatives {
  private ReflectionNatives() {}

  /** Stops at the first frame that does more than pass a call on. */
  private static final class CallerSearch implements Predicate<StackFrame> {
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

  @Native
  static @Nullable GuestClass getCallerClass() {
    CallerSearch search = new CallerSearch();
    GuestStack.walk(search);
    return search.caller;
  }

  private static boolean passesCallOn(GuestMethod method) {
    InstanceClass superclass = method.owner().superclass();
    return (method.owner().isBootClass("java/lang/reflect/Method")
            && method.name().equals("invoke"))
        || (superclass != null && superclass.isBootClass("jdk/internal/reflect/MethodAccessorImpl"))
        || method.isSignaturePolymorphic()
        || method.isLambdaForm();
  }

  @Native
  static int getClassAccessFlags(GuestClass type) {
    return ClassNatives.getClassAccessFlagsRaw0(type);
  }

  @Native
  static boolean areNestMates(GuestClass first, GuestClass second) {
    return ClassNestingNatives.getNestHost0(first) == ClassNestingNatives.getNestHost0(second);
  }
}
