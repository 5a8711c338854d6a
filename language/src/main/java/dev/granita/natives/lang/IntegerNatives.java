package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The operations that are one instruction on the host, or a few. */
@Natives("java/lang/Integer")
final class IntegerNatives {
  private IntegerNatives() {}

  @Native(leaf = true)
  static int numberOfLeadingZeros(int value) {
    return Integer.numberOfLeadingZeros(value);
  }

  @Native(leaf = true)
  static int numberOfTrailingZeros(int value) {
    return Integer.numberOfTrailingZeros(value);
  }

  @Native(leaf = true)
  static int bitCount(int value) {
    return Integer.bitCount(value);
  }

  @Native(leaf = true)
  static int reverseBytes(int value) {
    return Integer.reverseBytes(value);
  }

  @Native(leaf = true)
  static int rotateLeft(int value, int distance) {
    return Integer.rotateLeft(value, distance);
  }

  @Native(leaf = true)
  static int rotateRight(int value, int distance) {
    return Integer.rotateRight(value, distance);
  }

  @Native(leaf = true)
  static int compare(int a, int b) {
    return Integer.compare(a, b);
  }
}
