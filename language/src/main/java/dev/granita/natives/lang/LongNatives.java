package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The operations that are one instruction on the host, or a few. */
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

  @Native(leaf = true)
  static long rotateLeft(long value, int distance) {
    return Long.rotateLeft(value, distance);
  }

  @Native(leaf = true)
  static long rotateRight(long value, int distance) {
    return Long.rotateRight(value, distance);
  }

  @Native(leaf = true)
  static int compare(long a, long b) {
    return Long.compare(a, b);
  }
}
