package dev.granita.natives.kernel;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.nio.ByteOrder;

/** The step by which buffers and archives read and write numbers in a given byte order. */
@Natives("jdk/internal/misc/Unsafe")
final class ByteOrderKernels {
  private static final boolean IS_BIG_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN;

  private ByteOrderKernels() {}

  @Native(leaf = true)
  static char convEndian(boolean isBigEndian, char value) {
    return isBigEndian == IS_BIG_ENDIAN ? value : Character.reverseBytes(value);
  }

  @Native(leaf = true)
  static short convEndian(boolean isBigEndian, short value) {
    return isBigEndian == IS_BIG_ENDIAN ? value : Short.reverseBytes(value);
  }

  @Native(leaf = true)
  static int convEndian(boolean isBigEndian, int value) {
    return isBigEndian == IS_BIG_ENDIAN ? value : Integer.reverseBytes(value);
  }

  @Native(leaf = true)
  static long convEndian(boolean isBigEndian, long value) {
    return isBigEndian == IS_BIG_ENDIAN ? value : Long.reverseBytes(value);
  }
}
