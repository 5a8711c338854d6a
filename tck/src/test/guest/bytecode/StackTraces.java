package guest.bytecode;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;
import static java.lang.invoke.MethodType.methodType;

import guest.support.Cases;
import guest.support.Tables;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;

/** Which frames a stack trace shows, and with what lines. */
public class StackTraces {
  static class Wrapped extends IllegalStateException {
    Wrapped() {
      super("constructors of the exception are left out");
    }
  }

  static class Maker {
    final Throwable made = new Wrapped();
  }

  static class Initializer {
    static final Throwable MADE = new Throwable();
  }

  static class Silent extends Exception {
    Silent() {
      super(null, null, false, false);
    }
  }

  /** The frames above the first of the harness, since those below differ between modes. */
  static Object[] framesOf(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().startsWith("guest.support."))
        .toArray();
  }

  static Object[] traceOf(Cases.Action action) {
    try {
      action.run();
      throw new AssertionError("nothing was thrown");
    } catch (Throwable thrown) {
      return framesOf(thrown);
    }
  }

  static int divide(int[] values, int index) {
    int first = values[0];
    int second = values[index];
    return first / second;
  }

  static int callsOnSeveralLines(int index) {
    int before = divide(new int[] {4, 2}, 1);
    return before + divide(index < 0 ? null : new int[] {4, 0}, index);
  }

  static Throwable nested(int depth) {
    return depth == 0 ? new Throwable() : nested(depth - 1);
  }

  public static void fail() {
    throw new Wrapped();
  }

  public static void main(String[] args) {
    repeat("warm", () -> callsOnSeveralLines(0));
    Tables.each("implicit", List.of(1, 2, -1), index -> traceOf(() -> callsOnSeveralLines(index)));
    repeat("explicit", () -> traceOf(StackTraces::fail));
    once("in a constructor", () -> framesOf(new Maker().made));
    once("in an initializer", () -> framesOf(Initializer.MADE));
    once("in the JDK", () -> traceOf(() -> Integer.parseInt("x")));
    once("in a native", () -> traceOf(() -> System.arraycopy(args, 0, args, 0, -1)));
    once(
        "through a method handle",
        () ->
            traceOf(
                () -> {
                  MethodHandles.lookup()
                      .findStatic(StackTraces.class, "fail", methodType(void.class))
                      .invokeExact();
                }));
    once(
        "through reflection",
        () ->
            traceOf(
                () -> {
                  try {
                    StackTraces.class.getMethod("fail").invoke(null);
                  } catch (InvocationTargetException e) {
                    throw e.getCause();
                  }
                }));
    Throwable earlier = nested(2);
    once(
        "rethrowing keeps it",
        () ->
            traceOf(
                () -> {
                  throw earlier;
                })[1]);
    once("filling it in again", () -> framesOf(earlier.fillInStackTrace()));
    once("not writable", () -> new Silent().getStackTrace().length);
    once("depth limit", () -> nested(1100).getStackTrace().length);
    once("of the thread", () -> Arrays.copyOf(Thread.currentThread().getStackTrace(), 2));
    once(
        "parts",
        () -> {
          StackTraceElement frame = earlier.getStackTrace()[0];
          return all(
              frame.getClassLoaderName(),
              frame.getModuleName(),
              frame.getFileName(),
              frame.isNativeMethod());
        });
  }
}
