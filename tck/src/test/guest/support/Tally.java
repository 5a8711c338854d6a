package guest.support;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Folds the outcomes of many calls into one line for each method. The folding uses no kernel that
 * could hide its own mistake.
 */
public final class Tally {
  private static final Map<String, long[]> SUMS = new LinkedHashMap<>();

  private Tally() {}

  /** Of an exception, the class, the message and the frames within the JDK count. */
  public static void add(String label, Cases.Case body) {
    long outcome;
    try {
      outcome = fold(body.run());
    } catch (Throwable thrown) {
      outcome = fold(thrown);
    }
    long[] sum = SUMS.computeIfAbsent(label, _ -> new long[2]);
    sum[0]++;
    sum[1] = mix(sum[1], outcome);
  }

  public static void print() {
    SUMS.forEach((label, sum) -> System.out.println(label + ", " + sum[0] + " calls: " + sum[1]));
    SUMS.clear();
  }

  private static long fold(Object value) {
    long sum = 1;
    if (value instanceof Object[] values) {
      for (Object each : values) {
        sum = mix(sum, fold(each));
      }
    } else if (value instanceof Throwable thrown) {
      sum = fold(thrown.getClass().getName()) + fold(thrown.getMessage());
      for (StackTraceElement frame : thrown.getStackTrace()) {
        if (frame.getModuleName() == null) {
          break;
        }
        sum = mix(sum, fold(frame.getMethodName()) + frame.getLineNumber());
      }
    } else if (value instanceof String text) {
      for (int i = 0; i < text.length(); i++) {
        sum = mix(sum, text.charAt(i));
      }
      // A string with the wrong coder is unequal to its own copy.
      sum = mix(sum, text.equals(new String(text.toCharArray())) ? 1 : 0);
    } else {
      sum = fold(Cases.show(value));
    }
    return sum;
  }

  private static long mix(long sum, long value) {
    return (sum ^ value) * 0x100000001b3L + (sum >>> 29);
  }
}
