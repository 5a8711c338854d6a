package guest.support;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The state that assembled methods read and write. Any change of order shows in its summary. */
public class Effects implements Serializable {
  /** Sees each value that {@link #disturb} gets, and may replace it. Null for most programs. */
  static IntUnaryOperator onDisturb;

  public static int sharedInt;
  public static long sharedLong;
  public static int[] ints;
  public static Effects first;
  public static Effects second;
  private static int trace;

  public int intField;
  public long longField;

  static void reset() {
    sharedInt = 0;
    sharedLong = 0;
    trace = 0;
    ints = new int[4];
    first = new Effects();
    second = new Effects();
  }

  static String summary() {
    long hash = trace;
    long[] state = {
      sharedInt, sharedLong, first.intField, first.longField, second.intField, second.longField
    };
    for (long value : state) {
      hash = hash * 1_000_003 + value;
    }
    hash = hash * 1_000_003 + Arrays.hashCode(ints) - Arrays.hashCode(new int[4]);
    return hash == 0 ? "" : "/" + Long.toHexString(hash);
  }

  /** Records the value, and changes everything that a pending read could have seen. */
  public static int disturb(int value) {
    if (onDisturb != null) {
      value = onDisturb.applyAsInt(value);
    }
    trace = trace * 31 + value + 1;
    sharedInt += 3;
    sharedLong -= 5;
    ints[value & 3]++;
    first.intField ^= trace;
    second.longField += trace;
    return trace;
  }

  public static int failIfOdd(int value) {
    if ((disturb(value) & 1) != 0) {
      throw new IllegalStateException("odd");
    }
    return value;
  }

  /** An object, or null for one value in eight. */
  public static Effects pick(int value) {
    return (value & 7) == 7 ? null : (value & 1) == 0 ? first : second;
  }

  public long combine(long wide, int narrow) {
    intField++;
    return wide * 7 + disturb(narrow);
  }
}
