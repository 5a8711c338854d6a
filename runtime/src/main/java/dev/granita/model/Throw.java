package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import org.jspecify.annotations.Nullable;

/** Makes the guest exceptions that the VM throws: {@code throw Throw.nullPointer()}. */
public final class Throw {
  private Throw() {}

  /** An exception of the boot class with the given internal name. */
  @TruffleBoundary
  public static GuestException of(String className, @Nullable String message) {
    return Execution.current().newThrowable(className, message, null);
  }

  @TruffleBoundary
  public static GuestException of(
      String className, @Nullable String message, @Nullable GuestObject cause) {
    return Execution.current().newThrowable(className, message, cause);
  }

  public static GuestException nullPointer() {
    return of("java/lang/NullPointerException", null);
  }

  public static GuestException illegalArgument(@Nullable String message) {
    return of("java/lang/IllegalArgumentException", message);
  }

  public static GuestException internalError(String message) {
    return of("java/lang/InternalError", message);
  }

  public static GuestException incompatibleClassChange(String message) {
    return of("java/lang/IncompatibleClassChangeError", message);
  }

  public static GuestException illegalAccess(String message) {
    return of("java/lang/IllegalAccessError", message);
  }

  public static GuestException abstractMethod(String message) {
    return of("java/lang/AbstractMethodError", message);
  }

  public static GuestException noClassDefFound(String message, @Nullable GuestObject cause) {
    return of("java/lang/NoClassDefFoundError", message, cause);
  }

  @TruffleBoundary
  public static GuestException negativeArraySize(int length) {
    return of("java/lang/NegativeArraySizeException", Integer.toString(length));
  }

  @TruffleBoundary
  public static GuestException indexOutOfBounds(int index, int length) {
    return of(
        "java/lang/ArrayIndexOutOfBoundsException",
        "Index " + index + " out of bounds for length " + length);
  }
}
