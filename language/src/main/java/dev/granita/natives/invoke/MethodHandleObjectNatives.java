package dev.granita.natives.invoke;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/** The methods of {@code MethodHandle} itself. */
@Natives("java/lang/invoke/MethodHandle")
@SuppressWarnings("DoNotCallSuggester")
final class MethodHandleObjectNatives {
  private MethodHandleObjectNatives() {}

  /** Only reflection gets here: a call site links to an invoker. */
  @Native
  static Object invoke(GuestObject handle, Object @Nullable [] arguments) {
    throw notReflective("invoke");
  }

  @Native
  static Object invokeExact(GuestObject handle, Object @Nullable [] arguments) {
    throw notReflective("invokeExact");
  }

  /** See {@link InvokersNatives#checkCustomized}. */
  @Native(leaf = true)
  static void maybeCustomize(GuestObject handle) {}

  private static GuestException notReflective(String name) {
    return Throw.of(
        "java/lang/UnsupportedOperationException",
        "MethodHandle." + name + " cannot be invoked reflectively");
  }
}
