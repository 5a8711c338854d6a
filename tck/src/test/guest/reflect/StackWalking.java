package guest.reflect;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import guest.support.Threads;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;

/** {@code StackWalker}: batches, hidden frames and callers. */
public class StackWalking {
  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  static class Callee {
    public static Class<?> caller() {
      return WALKER.getCallerClass();
    }
  }

  public static List<String> frames(StackWalker walker) {
    return walker.walk(
        frames ->
            frames
                .takeWhile(frame -> !frame.getClassName().startsWith("guest.support."))
                .map(Object::toString)
                .toList());
  }

  static long countAtDepth(int depth) {
    if (depth > 0) {
      return countAtDepth(depth - 1);
    }
    return WALKER.walk(
        frames -> frames.filter(frame -> frame.getMethodName().equals("countAtDepth")).count());
  }

  static Object[] details(long unused) {
    StackWalker.StackFrame top = WALKER.walk(Stream::findFirst).orElseThrow();
    return all(
        top.getDeclaringClass(),
        top.getMethodName(),
        top.getMethodType(),
        top.getDescriptor(),
        top.getByteCodeIndex(),
        top.getFileName(),
        top.getLineNumber(),
        top.isNativeMethod());
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Method frames = StackWalking.class.getMethod("frames", StackWalker.class);
    once("frames", () -> frames(WALKER));
    once("details", () -> details(0));
    once("many batches", () -> countAtDepth(300));
    once("reflection is hidden", () -> frames.invoke(null, WALKER));
    once(
        "reflection is shown",
        () ->
            frames
                .invoke(null, StackWalker.getInstance(StackWalker.Option.SHOW_REFLECT_FRAMES))
                .toString()
                .contains("Method.invoke"));
    repeat("caller", () -> Callee.caller());
    once("caller through reflection", () -> Callee.class.getMethod("caller").invoke(null));
    once("caller through a method reference", Callee::caller);
    once(
        "classes only",
        () ->
            StackWalker.getInstance(StackWalker.Option.DROP_METHOD_INFO)
                .walk(
                    stream -> stream.limit(2).map(StackWalker.StackFrame::getClassName).toList()));
    once(
        "nested walks",
        () -> WALKER.walk(outer -> outer.limit(2).map(_ -> countAtDepth(3)).toList()));
    once("stream is closed afterwards", () -> WALKER.walk(stream -> stream).count());
    once(
        "bottom of a thread",
        () ->
            Threads.start(
                    () ->
                        WALKER.walk(
                            stream -> stream.map(StackWalker.StackFrame::getMethodName).toList()))
                .result());
  }
}
