package guest.kernels;

import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A kernel and the bytecode behind it are one method, however a call reaches them. */
public class Declining {
  public static void main(String[] arguments) throws Exception {
    Method method = String.class.getMethod("charAt", int.class);
    MethodHandle handle =
        MethodHandles.lookup()
            .findVirtual(String.class, "charAt", MethodType.methodType(char.class, int.class));
    List<CharSequence> sequences =
        List.of(
            CharBuffer.wrap("abc"),
            new StringBuffer("abc"),
            CharBuffer.allocate(3),
            new StringBuilder("abc"),
            "abc");
    for (int index : new int[] {1, 3, 2}) {
      repeat("direct", () -> topFrames(() -> "abc".charAt(index)));
      repeat("reflection", () -> method.invoke("abc", index));
      repeat("handle", () -> (char) handle.invokeExact("abc", index));
      for (CharSequence sequence : sequences) {
        repeat("dispatched", () -> topFrames(() -> (int) sequence.charAt(index)));
      }
    }
    once("declines often", Declining::countFailures);
    once("null", () -> topFrames(() -> Objects.requireNonNull(null, "absent")));
  }

  private static int countFailures() {
    int sum = 0;
    for (int i = 0; i < 300; i++) {
      try {
        sum += "a".charAt(i % 2);
      } catch (StringIndexOutOfBoundsException e) {
        sum++;
      }
    }
    return sum;
  }

  private static Object topFrames(Supplier<Object> call) {
    try {
      return call.get();
    } catch (RuntimeException e) {
      String frames = e.toString();
      for (StackTraceElement frame : e.getStackTrace()) {
        frames += " < " + frame.getMethodName() + ":" + frame.getLineNumber();
        if (frame.getMethodName().equals("topFrames")) {
          break;
        }
      }
      return frames;
    }
  }
}
