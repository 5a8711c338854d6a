package guest.kernels;

import static guest.support.Cases.all;
import static guest.support.Tally.add;

import guest.support.Tally;
import java.util.Arrays;

/** The kernels that copy, fill, compare and hash arrays, at every bound. */
public class ArrayRanges {
  private static final int[] INDEXES = {-1, 0, 2, 9, 10};

  private static final byte[] BYTES = {1, 2, 1, 2, 1, 2, 1, -3, 4};
  private static final char[] CHARS = {1, 2, 1, 2, 1, 2, 1, (char) -3, 4};
  private static final int[] INTS = {1, 2, 1, 2, 1, 2, 1, -3, 4};
  private static final long[] LONGS = {1, 2, 1, 2, 1, 2, 1, -3, 4};
  private static final Object[][] REFERENCES = {
    new Object[] {1, "b", null}, new String[] {"a", "b"}, new int[][] {{1}, {}}, {}, null
  };

  public static void main(String[] arguments) {
    for (int from : INDEXES) {
      add(
          "copyOf",
          () ->
              all(
                  Arrays.copyOf(BYTES, from),
                  Arrays.copyOf(CHARS, from),
                  Arrays.copyOf(INTS, from),
                  Arrays.copyOf(LONGS, from)));
      for (Object[] array : REFERENCES) {
        add("copyOf references", () -> withClass(Arrays.copyOf(array, from)));
        add("copy of references from", () -> withClass(Arrays.copyOfRange(array, from, 2)));
        add("fill references", () -> fill(array.clone(), from));
      }
      for (int to : INDEXES) {
        add(
            "copyOfRange",
            () ->
                all(
                    Arrays.copyOfRange(BYTES, from, to),
                    Arrays.copyOfRange(CHARS, from, to),
                    Arrays.copyOfRange(INTS, from, to),
                    Arrays.copyOfRange(LONGS, from, to)));
        add("bytes", () -> bytes(from, to));
        add("chars", () -> chars(from, to));
        add("ints", () -> ints(from, to));
        add("longs", () -> longs(from, to));
      }
    }
    Tally.print();
  }

  private static Object withClass(Object[] array) {
    return all(array, array.getClass());
  }

  private static Object fill(Object[] array, int to) {
    Arrays.fill(array, null);
    Arrays.fill(array, 0, to, "x");
    return array;
  }

  private static Object bytes(int from, int to) {
    byte[] changed = BYTES.clone();
    Arrays.fill(changed, from, to, (byte) -3);
    byte[] filled = new byte[to];
    Arrays.fill(filled, (byte) 1);
    return all(
        changed,
        filled,
        Arrays.hashCode(changed),
        Arrays.equals(BYTES, changed),
        Arrays.compare(BYTES, filled),
        Arrays.mismatch(BYTES, from, to, BYTES, 0, to));
  }

  private static Object chars(int from, int to) {
    char[] changed = CHARS.clone();
    Arrays.fill(changed, from, to, (char) -3);
    char[] filled = new char[to];
    Arrays.fill(filled, (char) 1);
    return all(
        changed,
        filled,
        Arrays.hashCode(changed),
        Arrays.equals(CHARS, changed),
        Arrays.compare(CHARS, filled),
        Arrays.mismatch(CHARS, from, to, CHARS, 0, to));
  }

  private static Object ints(int from, int to) {
    int[] changed = INTS.clone();
    Arrays.fill(changed, from, to, -3);
    int[] filled = new int[to];
    Arrays.fill(filled, 1);
    return all(
        changed,
        filled,
        Arrays.hashCode(changed),
        Arrays.equals(INTS, changed),
        Arrays.compare(INTS, filled),
        Arrays.mismatch(INTS, from, to, INTS, 0, to));
  }

  private static Object longs(int from, int to) {
    long[] changed = LONGS.clone();
    Arrays.fill(changed, from, to, -3);
    long[] filled = new long[to];
    Arrays.fill(filled, 1);
    return all(
        changed,
        filled,
        Arrays.hashCode(changed),
        Arrays.equals(LONGS, changed),
        Arrays.compare(LONGS, filled),
        Arrays.mismatch(LONGS, from, to, LONGS, 0, to));
  }
}
