package guest.support;

import static guest.support.Cases.outcome;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Applies an operation to corner values, often enough to see it interpreted and compiled. */
public final class Tables {
  public static final List<Integer> INTS =
      List.of(
          1,
          2,
          7,
          0,
          -1,
          -7,
          31,
          32,
          33,
          127,
          128,
          255,
          -129,
          32768,
          65536,
          16777217,
          Integer.MAX_VALUE,
          Integer.MIN_VALUE);
  public static final List<Long> LONGS =
      List.of(
          1L,
          2L,
          7L,
          0L,
          -1L,
          -7L,
          63L,
          64L,
          65L,
          1L << 31,
          1L << 32,
          (1L << 53) + 1,
          (1L << 60) + (1L << 36) + 1,
          Long.MAX_VALUE,
          Long.MIN_VALUE);
  public static final List<Float> FLOATS =
      List.of(
          1f,
          0.1f,
          -2.5f,
          3.5f,
          0f,
          -0f,
          3e9f,
          -1e19f,
          Float.MIN_VALUE,
          Float.MAX_VALUE,
          Float.POSITIVE_INFINITY,
          Float.NEGATIVE_INFINITY,
          Float.NaN);
  public static final List<Double> DOUBLES =
      List.of(
          1d,
          0.1,
          -2.5,
          3.5,
          0d,
          -0d,
          3e9,
          -1e19,
          0.49999999999999994,
          Double.MIN_VALUE,
          Double.MAX_VALUE,
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          Double.NaN);

  private Tables() {}

  /** One line for each value. The second pass prints only what it computes differently. */
  public static <T> void each(String label, List<T> values, Function<T, Object> operation) {
    String[] seen = new String[values.size()];
    for (int pass = 0; pass < 1 + Math.ceilDiv(Cases.ROUNDS, values.size()); pass++) {
      for (int i = 0; i < seen.length; i++) {
        T value = values.get(i);
        String result = outcome(() -> operation.apply(value));
        if (!result.equals(seen[i])) {
          System.out.println(
              label + " " + (value instanceof Number ? value : "#" + i) + ": " + result);
        }
        seen[i] = result;
      }
    }
  }

  /** One line for each left operand. */
  public static <T> void pairs(String label, List<T> values, BiFunction<T, T, Object> operation) {
    each(
        label,
        values,
        left -> {
          String[] row = new String[values.size()];
          for (int i = 0; i < row.length; i++) {
            T right = values.get(i);
            row[i] = outcome(() -> operation.apply(left, right));
          }
          return row;
        });
  }
}
