package guest.bytecode;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import guest.support.Tables;

/** The methods that a VM replaces with machine instructions. Only exact ones are compared. */
public class MathFunctions {
  public static void main(String[] args) {
    Tables.each(
        "double",
        Tables.DOUBLES,
        a ->
            new double[] {
              Math.sqrt(a),
              Math.abs(a),
              Math.floor(a),
              Math.ceil(a),
              Math.rint(a),
              Math.signum(a),
              Math.round(a)
            });
    Tables.pairs(
        "doubles",
        Tables.DOUBLES,
        (a, b) ->
            new double[] {
              Math.min(a, b), Math.max(a, b), Math.copySign(1, a < b ? a : 0), Math.fma(a, b, 0.1)
            });
    Tables.pairs(
        "floats",
        Tables.FLOATS,
        (a, b) -> new float[] {Math.min(a, b), Math.max(a, b), Math.abs(a), Math.fma(a, b, 0.1f)});
    Tables.each(
        "bits",
        Tables.DOUBLES,
        a ->
            all(
                Double.doubleToLongBits(a),
                Double.longBitsToDouble(Double.doubleToRawLongBits(a)),
                Float.float16ToFloat(Float.floatToFloat16(a.floatValue()))));
    Tables.each(
        "int bits",
        Tables.INTS,
        a ->
            new int[] {
              Integer.bitCount(a),
              Integer.numberOfLeadingZeros(a),
              Integer.numberOfTrailingZeros(a),
              Integer.reverse(a),
              Integer.reverseBytes(a),
              Math.abs(a)
            });
    Tables.each(
        "long bits",
        Tables.LONGS,
        a ->
            new long[] {
              Long.bitCount(a),
              Long.numberOfLeadingZeros(a),
              Long.numberOfTrailingZeros(a),
              Long.reverse(a),
              Long.reverseBytes(a),
              Math.abs(a)
            });
    Tables.pairs(
        "high half",
        Tables.LONGS,
        (a, b) ->
            new long[] {
              Math.multiplyHigh(a, b), Math.unsignedMultiplyHigh(a, b), Long.compareUnsigned(a, b)
            });
    Tables.pairs("unsigned division", Tables.LONGS, Long::divideUnsigned);
    Tables.pairs("exact int", Tables.INTS, (a, b) -> Math.addExact(a, b));
    Tables.pairs("exact long", Tables.LONGS, (a, b) -> Math.multiplyExact(a, b));
    for (double a : new double[] {0.5, -3, 1e10, Double.NaN}) {
      once(
          "strict " + a,
          () ->
              all(
                  StrictMath.sin(a),
                  StrictMath.exp(a),
                  StrictMath.log(a),
                  StrictMath.pow(a, 0.3),
                  StrictMath.sqrt(a)));
      once(
          "within an ulp " + a,
          () ->
              all(
                  (float) Math.sin(a),
                  (float) Math.cos(a),
                  (float) Math.exp(a),
                  (float) Math.log(a),
                  (float) Math.pow(a, 3)));
    }
  }
}
