package guest.bytecode;

import static guest.support.Cases.once;

import guest.support.Tables;
import java.util.List;

/** Arguments and results of every kind, recursion, and the order in which a call's parts run. */
public class Calls {
  private final StringBuilder order = new StringBuilder();

  static double mixed(
      byte b, long j, float f, Object o, double d, char c, boolean z, short s, int i, long k) {
    return b
        + 2.0 * j
        + 3 * f
        + (o == null ? 0 : 4)
        + 5 * d
        + 6 * c
        + (z ? 7 : 0)
        + 8 * s
        + 9.0 * i
        + k;
  }

  float half(float value) {
    return value / 2;
  }

  static long fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
  }

  static boolean isEven(int n) {
    return n == 0 || isOdd(n - 1);
  }

  static boolean isOdd(int n) {
    return n != 0 && isEven(n - 1);
  }

  static long overwritesItsParameters(long wide, int narrow) {
    wide += narrow++;
    narrow *= 2;
    return wide * narrow;
  }

  <T> T note(T value) {
    order.append(value instanceof Calls ? "receiver" : value).append(' ');
    return value;
  }

  static String argumentsBeforeTheNullCheck(boolean isNull) {
    Calls log = new Calls();
    try {
      log.note(isNull ? null : log).half(log.note(1f) + log.note(2f));
    } catch (NullPointerException e) {
      log.note("thrown");
    }
    return log.order.toString();
  }

  public static void main(String[] args) {
    Tables.each(
        "mixed",
        Tables.INTS,
        n ->
            mixed(
                n.byteValue(),
                -n,
                new Calls().half(n),
                n > 5 ? n : null,
                0.25,
                (char) n.intValue(),
                n < 0,
                n.shortValue(),
                n,
                1L << n));
    Tables.each("parameters", Tables.INTS, n -> overwritesItsParameters(n, n) + n);
    Tables.each("order", List.of(false, true), Calls::argumentsBeforeTheNullCheck);
    once("recursion", () -> fibonacci(20));
    once("mutual recursion", () -> isEven(501));
  }
}
