package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The bit operations that are one instruction on the host. */
@Natives("java/lang/Long")
final class LongNatives {
  private LongNatives() {}

  @Native(leaf = true)
  static int numberOfLeadingZeros(long value) {
    return Long.numberOfLeadingZeros(value);
  }

  @Native(leaf = true)
  static int numberOfTrailingZeros(long value) {
    return Long.numberOfTrailingZeros(value);
  }

  @Native(leaf = true)
  static int bitCount(long value) {
    return Long.bitCount(value);
  }

  @Native(leaf = true)
  static long reverseBytes(long value) {
    return Long.reverseBytes(value);
  }
}
