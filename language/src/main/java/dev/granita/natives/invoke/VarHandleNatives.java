package dev.granita.natives.invoke;

import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/** Only reflection calls an access mode's method: a call site links to the access itself. */
@Natives("java/lang/invoke/VarHandle")
@SuppressWarnings("DoNotCallSuggester")
final class VarHandleNatives {
  private VarHandleNatives() {}

  @Native(
      name = {
        "get",
        "getVolatile",
        "getOpaque",
        "getAcquire",
        "compareAndExchange",
        "compareAndExchangeAcquire",
        "compareAndExchangeRelease",
        "getAndSet",
        "getAndSetAcquire",
        "getAndSetRelease",
        "getAndAdd",
        "getAndAddAcquire",
        "getAndAddRelease",
        "getAndBitwiseOr",
        "getAndBitwiseOrAcquire",
        "getAndBitwiseOrRelease",
        "getAndBitwiseAnd",
        "getAndBitwiseAndAcquire",
        "getAndBitwiseAndRelease",
        "getAndBitwiseXor",
        "getAndBitwiseXorAcquire",
        "getAndBitwiseXorRelease"
      })
  static Object read(GuestObject handle, Object @Nullable [] arguments) {
    throw notReflective();
  }

  @Native(name = {"set", "setVolatile", "setOpaque", "setRelease"})
  static void write(GuestObject handle, Object @Nullable [] arguments) {
    throw notReflective();
  }

  @Native(
      name = {
        "compareAndSet",
        "weakCompareAndSetPlain",
        "weakCompareAndSet",
        "weakCompareAndSetAcquire",
        "weakCompareAndSetRelease"
      })
  static boolean tryToSwap(GuestObject handle, Object @Nullable [] arguments) {
    throw notReflective();
  }

  private static GuestException notReflective() {
    return Throw.of(
        "java/lang/UnsupportedOperationException",
        "VarHandle access mode methods cannot be invoked reflectively");
  }
}
