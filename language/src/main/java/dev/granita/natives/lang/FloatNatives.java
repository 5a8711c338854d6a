package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The bits of a float. */
@Natives("java/lang/Float")
final class FloatNatives {
  private FloatNatives() {}

  @Native(leaf = true)
  static int floatToRawIntBits(float value) {
    return Float.floatToRawIntBits(value);
  }

  @Native(leaf = true)
  static float intBitsToFloat(int bits) {
    return Float.intBitsToFloat(bits);
  }

  @Native(leaf = true)
  static int floatToIntBits(float value) {
    return Float.floatToIntBits(value);
  }
}
