package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The bits of a double. */
@Natives("java/lang/Double")
final class DoubleNatives {
  private DoubleNatives() {}

  @Native(leaf = true)
  static long doubleToRawLongBits(double value) {
    return Double.doubleToRawLongBits(value);
  }

  @Native(leaf = true)
  static double longBitsToDouble(long bits) {
    return Double.longBitsToDouble(bits);
  }
}
