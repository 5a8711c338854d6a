package guest.bytecode;

import guest.support.Tables;
import java.util.Arrays;

/** Every conditional branch. With NaN, a comparison and its opposite are both false. */
public class Comparisons {
  static int withZero(int a) {
    return (a == 0 ? 1 : 0)
        | (a != 0 ? 2 : 0)
        | (a < 0 ? 4 : 0)
        | (a <= 0 ? 8 : 0)
        | (a > 0 ? 16 : 0)
        | (a >= 0 ? 32 : 0);
  }

  static int ints(int a, int b) {
    return (a == b ? 1 : 0)
        | (a != b ? 2 : 0)
        | (a < b ? 4 : 0)
        | (a <= b ? 8 : 0)
        | (a > b ? 16 : 0)
        | (a >= b ? 32 : 0);
  }

  static int longs(long a, long b) {
    return (a == b ? 1 : 0)
        | (a != b ? 2 : 0)
        | (a < b ? 4 : 0)
        | (a <= b ? 8 : 0)
        | (a > b ? 16 : 0)
        | (a >= b ? 32 : 0);
  }

  static int floats(float a, float b) {
    return (a == b ? 1 : 0)
        | (a != b ? 2 : 0)
        | (a < b ? 4 : 0)
        | (a <= b ? 8 : 0)
        | (a > b ? 16 : 0)
        | (a >= b ? 32 : 0)
        | (!(a < b) ? 64 : 0)
        | (!(a <= b) ? 128 : 0)
        | (!(a > b) ? 256 : 0)
        | (!(a >= b) ? 512 : 0);
  }

  static int doubles(double a, double b) {
    return (a == b ? 1 : 0)
        | (a != b ? 2 : 0)
        | (a < b ? 4 : 0)
        | (a <= b ? 8 : 0)
        | (a > b ? 16 : 0)
        | (a >= b ? 32 : 0)
        | (!(a < b) ? 64 : 0)
        | (!(a <= b) ? 128 : 0)
        | (!(a > b) ? 256 : 0)
        | (!(a >= b) ? 512 : 0);
  }

  static int references(Object a, Object b) {
    return (a == b ? 1 : 0) | (a != b ? 2 : 0) | (a == null ? 4 : 0) | (b != null ? 8 : 0);
  }

  public static void main(String[] args) {
    Tables.each("zero", Tables.INTS, Comparisons::withZero);
    Tables.pairs("int", Tables.INTS, Comparisons::ints);
    Tables.pairs("long", Tables.LONGS, Comparisons::longs);
    Tables.pairs("float", Tables.FLOATS, Comparisons::floats);
    Tables.pairs("double", Tables.DOUBLES, Comparisons::doubles);
    Tables.pairs(
        "reference",
        Arrays.asList("a", new String("a"), "a", new int[0], null),
        Comparisons::references);
  }
}
