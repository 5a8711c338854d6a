package guest.bytecode;

import guest.support.Tables;

/** Int and long operators: overflow, division by zero and minus one, and masked shift counts. */
public class IntegerArithmetic {
  public static void main(String[] args) {
    Tables.pairs("int + - *", Tables.INTS, (a, b) -> new int[] {a + b, a - b, a * b});
    Tables.pairs("int & | ^", Tables.INTS, (a, b) -> new int[] {a & b, a | b, a ^ b});
    Tables.pairs("int shifts", Tables.INTS, (a, b) -> new int[] {a << b, a >> b, a >>> b});
    Tables.pairs("int /", Tables.INTS, (a, b) -> a / b);
    Tables.pairs("int %", Tables.INTS, (a, b) -> a % b);
    Tables.each(
        "int and constants",
        Tables.INTS,
        a ->
            new int[] {
              -a,
              ~a,
              a / -1,
              a % -1,
              a / 4,
              a % 4,
              a / 7,
              5 - a,
              a << 33,
              a >>> -1,
              a * 1000,
              a + 100000
            });
    Tables.each("int / constant zero", Tables.INTS, a -> a / 0);

    Tables.pairs("long + - *", Tables.LONGS, (a, b) -> new long[] {a + b, a - b, a * b});
    Tables.pairs("long & | ^", Tables.LONGS, (a, b) -> new long[] {a & b, a | b, a ^ b});
    Tables.pairs("long shifts", Tables.LONGS, (a, b) -> new long[] {a << b, a >> b, a >>> b});
    Tables.pairs("long /", Tables.LONGS, (a, b) -> a / b);
    Tables.pairs("long %", Tables.LONGS, (a, b) -> a % b);
    Tables.each(
        "long and constants",
        Tables.LONGS,
        a -> new long[] {-a, ~a, a / -1, a % -1, a / 4, a % 4, a / 7, 1 - a, a << 65, a >>> -1});
  }
}
