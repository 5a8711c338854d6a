package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The bits of a double, and its order. */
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

  @Native(leaf = true)
  static long doubleToLongBits(double value) {
    return Double.doubleToLongBits(value);
  }

  @Native(leaf = true)
  static boolean isNaN(double value) {
    return Double.isNaN(value);
  }

  @Native(leaf = true)
  static int compare(double a, double b) {
    return Double.compare(a, b);
  }
}
