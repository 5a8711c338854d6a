package guest.bytecode;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;
import static guest.support.Cases.repeat;

import guest.support.Tables;
import java.util.Arrays;
import java.util.List;

/** {@code System.arraycopy} and {@code clone}, with HotSpot's messages. */
public class ArrayCopy {
  static Object copy(Object from, int at, Object to, int toAt, int length) {
    System.arraycopy(from, at, to, toAt, length);
    return to;
  }

  public static void main(String[] args) {
    List<int[]> ranges =
        List.of(
            new int[] {0, 1, 3},
            new int[] {1, 0, 3},
            new int[] {4, 4, 0},
            new int[] {-1, 0, 1},
            new int[] {0, -1, 1},
            new int[] {0, 0, -1},
            new int[] {2, 0, 3},
            new int[] {0, 2, 3},
            new int[] {5, 0, 0},
            new int[] {1, 1, Integer.MAX_VALUE});
    Tables.each(
        "ints",
        ranges,
        r -> {
          int[] array = {1, 2, 3, 4};
          return copy(array, r[0], array, r[1], r[2]);
        });
    Tables.each(
        "objects",
        ranges,
        r -> {
          String[] array = {"a", "b", "c", "d"};
          return copy(array, r[0], array, r[1], r[2]);
        });
    List<Object> kinds =
        Arrays.asList(
            new boolean[] {true},
            new byte[] {1},
            new char[] {'c'},
            new short[] {2},
            new int[] {3},
            new long[] {4},
            new float[] {5},
            new double[] {6},
            new String[] {"s"},
            "no array",
            null);
    Tables.pairs("kinds", kinds, (from, to) -> copy(from, 0, to, 0, 1));
    Tables.each("too long", kinds, array -> copy(array, 0, array, 0, 2));

    Object[] mixed = {"a", null, 3, "d"};
    String[] strings = {"w", "x", "y", "z"};
    once("stops at a misfit", () -> all(outcome(() -> copy(mixed, 0, strings, 0, 4)), strings));
    once("unrelated types", () -> copy(new Integer[] {1}, 0, strings, 0, 1));
    once("unrelated types, only nulls", () -> copy(new Integer[1], 0, strings, 0, 1));
    once("into a supertype", () -> copy(new int[][] {{1}}, 0, new Cloneable[1], 0, 1));
    once("copyOf", () -> Arrays.copyOf(strings, 5, CharSequence[].class).getClass());

    repeat(
        "clone",
        () -> {
          int[][] rows = {{1}, {2}};
          int[][] copy = rows.clone();
          copy[1] = rows[1].clone();
          copy[0][0] = copy[1][0] = 9;
          return all(rows, copy, strings.clone().getClass(), new double[] {-0.0}.clone());
        });
  }
}
