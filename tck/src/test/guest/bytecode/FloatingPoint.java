package guest.bytecode;

import static guest.support.Cases.all;

import guest.support.Tables;
import java.util.List;

/** Float and double operators on zeros of both signs, infinities, NaN and subnormals. */
public class FloatingPoint {
  public static void main(String[] args) {
    Tables.pairs("float", Tables.FLOATS, (a, b) -> new float[] {a + b, a - b, a * b, a / b, a % b});
    Tables.each(
        "float and constants",
        Tables.FLOATS,
        a -> new float[] {-a, 0f - a, a + 0f, a * 0f, a * 1f, a / 2f, a - a, a * a - 0.01f});
    Tables.pairs(
        "double", Tables.DOUBLES, (a, b) -> new double[] {a + b, a - b, a * b, a / b, a % b});
    Tables.each(
        "double and constants",
        Tables.DOUBLES,
        a -> new double[] {-a, 0d - a, a + 0d, a * 0d, a * 1d, a / 3d, a - a, a * a - 0.01});
    Tables.each(
        "a NaN keeps its payload",
        List.of(0x7fc12345, 0xffc00001),
        bits -> {
          float[] stored = {Float.intBitsToFloat(bits)};
          return all(Float.floatToRawIntBits(stored[0]), Float.floatToIntBits(stored[0]));
        });
  }
}
