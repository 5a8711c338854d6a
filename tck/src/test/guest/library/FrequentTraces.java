package guest.library;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Stack traces stay right when the same calls make thousands of them, by ever-changing paths. */
public class FrequentTraces {
  private static final int TRACES = 6000;
  private static final MethodHandle DESCEND = findDescend();

  private static MethodHandle findDescend() {
    try {
      return MethodHandles.lookup()
          .findStatic(
              FrequentTraces.class, "descend", MethodType.methodType(Throwable.class, int.class));
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  /** Each octal digit of the path chooses how the next call is made. */
  static Throwable descend(int path) {
    int rest = path >> 3;
    IntFunction<Throwable> lambda = next -> descend(next);
    try {
      return switch (path & 7) {
        case 0 -> new IllegalStateException();
        case 1 -> descend(rest);
        case 2 -> lambda.apply(rest);
        case 3 -> (Throwable) DESCEND.invokeExact(rest);
        case 4 -> yielding(rest);
        case 5 -> throw descend(rest);
        default -> new Error(String.valueOf(new int[0][path]));
      };
    } catch (Throwable thrown) {
      return thrown;
    }
  }

  private static synchronized Throwable yielding(int path) {
    Thread.yield();
    return descend(path);
  }

  private static void count(String label) {
    int[] common = {0, 01, 011, 012, 051, 021, 013, 014};
    int[] rare = {01211, 0161, 0441, 01111111, 0252};
    Map<String, Integer> counts = new TreeMap<>();
    Map<Integer, Integer> hashes = new TreeMap<>();
    for (int i = 0; i < TRACES; i++) {
      int path = i % 97 == 0 ? rare[i % rare.length] : common[i % common.length];
      Throwable thrown = descend(path);
      if (i % 7 == 0 || i % 97 == 0) {
        String trace = ownFrames(thrown);
        counts.merge(trace, 1, Integer::sum);
        hashes.merge(path, trace.hashCode(), Integer::sum);
      }
    }
    System.out.println(label + " " + hashes);
    counts.forEach((trace, count) -> System.out.println(count + " " + trace));
  }

  private static String ownFrames(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> frame.getClassName().equals(FrequentTraces.class.getName()))
        .map(frame -> frame.getMethodName() + ":" + frame.getLineNumber())
        .toList()
        .toString();
  }

  private static void countDeeper() {
    count("deeper");
  }

  public static void main(String[] args) throws InterruptedException {
    count("first");
    countDeeper();
    Thread.startVirtualThread(() -> count("virtual")).join();
  }
}
