package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/**
 * The functions that have one right result, so that the host's instructions serve {@code Math} and
 * {@code StrictMath} alike.
 */
@Natives({"java/lang/StrictMath", "java/lang/Math"})
final class StrictMathNatives {
  private StrictMathNatives() {}

  @Native(leaf = true)
  static double sqrt(double value) {
    return Math.sqrt(value);
  }

  @Native(leaf = true)
  static double floor(double value) {
    return Math.floor(value);
  }

  @Native(leaf = true)
  static double ceil(double value) {
    return Math.ceil(value);
  }

  @Native(leaf = true)
  static double rint(double value) {
    return Math.rint(value);
  }
}
