package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;
import static dev.granita.call.Declined.requireBounds;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.ReferenceArrays;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** {@code Arrays.fill}, which the host's own compiler vectorizes. */
@Natives("java/util/Arrays")
final class ArrayFillKernels {
  private ArrayFillKernels() {}

  @Native(leaf = true)
  static void fill(byte[] array, byte value) {
    fillRange(array, 0, array.length, value);
  }

  @Native(leaf = true)
  static void fill(byte[] array, int from, int to, byte value) {
    requireBounds(from, to, array.length);
    fillRange(array, from, to, value);
  }

  @Native(leaf = true)
  static void fill(char[] array, char value) {
    fillRange(array, 0, array.length, value);
  }

  @Native(leaf = true)
  static void fill(char[] array, int from, int to, char value) {
    requireBounds(from, to, array.length);
    fillRange(array, from, to, value);
  }

  @Native(leaf = true)
  static void fill(int[] array, int value) {
    fillRange(array, 0, array.length, value);
  }

  @Native(leaf = true)
  static void fill(int[] array, int from, int to, int value) {
    requireBounds(from, to, array.length);
    fillRange(array, from, to, value);
  }

  @Native(leaf = true)
  static void fill(long[] array, long value) {
    fillRange(array, 0, array.length, value);
  }

  @Native(leaf = true)
  static void fill(long[] array, int from, int to, long value) {
    requireBounds(from, to, array.length);
    fillRange(array, from, to, value);
  }

  @Native(leaf = true)
  static void fill(Object[] array, @Nullable Object value) {
    fill(array, 0, array.length, value);
  }

  @Native(leaf = true)
  static void fill(Object[] array, int from, int to, @Nullable Object value) {
    requireBounds(from, to, array.length);
    require(tryFilling(array, from, to, value));
  }

  @TruffleBoundary
  private static boolean tryFilling(Object[] array, int from, int to, @Nullable Object value) {
    boolean isStorable = !ReferenceArrays.isWrapped(array) && ReferenceArrays.fits(array, value);
    if (isStorable) {
      Arrays.fill(array, from, to, value);
    }
    return isStorable;
  }

  @TruffleBoundary
  private static void fillRange(byte[] array, int from, int to, byte value) {
    Arrays.fill(array, from, to, value);
  }

  @TruffleBoundary
  private static void fillRange(char[] array, int from, int to, char value) {
    Arrays.fill(array, from, to, value);
  }

  @TruffleBoundary
  private static void fillRange(int[] array, int from, int to, int value) {
    Arrays.fill(array, from, to, value);
  }

  @TruffleBoundary
  private static void fillRange(long[] array, int from, int to, long value) {
    Arrays.fill(array, from, to, value);
  }
}
