package guest.bytecode;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import guest.support.Tables;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/** Making, reading and writing arrays of every kind, and the order of their checks. */
public class ArrayAccess {
  private static final List<Integer> INDICES =
      List.of(0, 1, 2, -1, Integer.MAX_VALUE, Integer.MIN_VALUE);
  private static final List<Object> ARRAYS =
      Arrays.asList(
          new Object[1],
          new String[1],
          new Comparable<?>[1],
          new Number[1],
          new Serializable[1],
          new Cloneable[1],
          new int[1][],
          new Object[1][],
          null);
  private static final List<Object> VALUES =
      Arrays.asList(null, "text", 1, new Object(), new int[0], new String[0]);

  static Object[] everyKind(int i) {
    boolean[] z = new boolean[2];
    byte[] b = new byte[2];
    char[] c = new char[2];
    short[] s = new short[2];
    int[] n = new int[2];
    long[] j = new long[2];
    float[] f = new float[2];
    double[] d = new double[2];
    String[] a = new String[2];
    z[i] ^= true;
    b[i] += 200;
    c[i]--;
    s[i] -= 40000;
    n[i] = n[i]++ + ++n[i];
    f[i] += 0.1f;
    d[i] = j[i] = j[i]-- - 5;
    a[i] = "a";
    return all(z, b, (int) c[i], s, n, j, f, d, a);
  }

  static Object load(int kind, int i) {
    return switch (kind) {
      case 0 -> (new boolean[1])[i];
      case 1 -> (new byte[1])[i];
      case 2 -> (new char[1])[i];
      case 3 -> (new short[1])[i];
      case 4 -> (new int[1])[i];
      case 5 -> (new long[1])[i];
      case 6 -> (new float[1])[i];
      case 7 -> (new double[1])[i];
      default -> (new String[1])[i];
    };
  }

  static Object store(int kind, int i) {
    return switch (kind) {
      case 0 -> (new boolean[1])[i] = true;
      case 1 -> (new byte[1])[i] = 1;
      case 2 -> (new char[1])[i] = 1;
      case 3 -> (new short[1])[i] = 1;
      case 4 -> (new int[1])[i] = 1;
      case 5 -> (new long[1])[i] = 1;
      case 6 -> (new float[1])[i] = 1;
      case 7 -> (new double[1])[i] = 1;
      default -> ((Object[]) new String[1])[i] = 1;
    };
  }

  static String storeChecked(Object array, Object value) {
    ((Object[]) array)[0] = value;
    return "stored";
  }

  static int valueFailsBeforeTheStore(int[] array, int divisor) {
    return array[5] = 1 / divisor;
  }

  public static void main(String[] args) {
    Tables.each("update", INDICES, ArrayAccess::everyKind);
    List<Integer> kinds = List.of(0, 1, 2, 3, 4, 5, 6, 7, 8);
    Tables.each("load outside", kinds, kind -> load(kind, kind % 2 == 0 ? 1 : -1));
    Tables.each("store outside", kinds, kind -> store(kind, kind % 2 == 0 ? -1 : 1));
    for (Object value : VALUES) {
      Tables.each("store " + VALUES.indexOf(value), ARRAYS, array -> storeChecked(array, value));
    }
    Tables.each("length", ARRAYS, array -> ((Object[]) array).length);
    Tables.each("null array", List.of(1, 0), n -> valueFailsBeforeTheStore(null, n));
    List<Integer> sizes = List.of(2, 1, 0, -1, -3);
    Tables.each("newarray", sizes, n -> new long[n]);
    Tables.each("anewarray", sizes, n -> new Runnable[n][]);
    Tables.pairs("multianewarray", sizes, (m, n) -> new byte[m][n]);
    Tables.pairs("partial multianewarray", sizes, (m, n) -> new String[m][n][]);
    once(
        "rows are distinct",
        () -> {
          int[][][] cube = new int[2][2][2];
          cube[1][0][1] = 7;
          return all(cube, cube.getClass(), cube[0].getClass());
        });
    once("beyond any heap", () -> (new long[Integer.MAX_VALUE]).length);
  }
}
