package guest.bytecode;

import static guest.support.Cases.all;

import guest.support.Tables;

/** Narrowing saturates from floating point, and truncates from integers; widening may round. */
public class Conversions {
  static Object[] from(int a) {
    return all((byte) a, (int) (char) a, (short) a, (long) a, (float) a, (double) a);
  }

  static Object[] from(long a) {
    return all((int) a, (float) a, (double) a);
  }

  static Object[] from(float a) {
    return all((int) a, (long) a, (double) a, (byte) a, (int) (char) a);
  }

  static Object[] from(double a) {
    return all((int) a, (long) a, (float) a, (short) a);
  }

  public static void main(String[] args) {
    Tables.each("int", Tables.INTS, Conversions::from);
    Tables.each("long", Tables.LONGS, Conversions::from);
    Tables.each("float", Tables.FLOATS, Conversions::from);
    Tables.each("double", Tables.DOUBLES, Conversions::from);
  }
}
