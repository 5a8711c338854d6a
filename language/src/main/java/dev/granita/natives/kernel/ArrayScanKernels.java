package dev.granita.natives.kernel;

import static dev.granita.call.Declined.requireRange;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.util.Arrays;

/**
 * The scans behind {@code Arrays.equals}, {@code compare}, {@code mismatch} and {@code hashCode}.
 */
@Natives("jdk/internal/util/ArraysSupport")
final class ArrayScanKernels {
  private ArrayScanKernels() {}

  @Native(leaf = true, descriptor = "([B[BI)I")
  static int mismatch(byte[] a, byte[] b, int count) {
    return mismatch(a, 0, b, 0, count);
  }

  @Native(leaf = true, descriptor = "([BI[BII)I")
  static int mismatch(byte[] a, int aFrom, byte[] b, int bFrom, int count) {
    requireRange(aFrom, count, a.length);
    requireRange(bFrom, count, b.length);
    return firstDifference(a, aFrom, b, bFrom, count);
  }

  @Native(leaf = true, descriptor = "([C[CI)I")
  static int mismatch(char[] a, char[] b, int count) {
    return mismatch(a, 0, b, 0, count);
  }

  @Native(leaf = true, descriptor = "([CI[CII)I")
  static int mismatch(char[] a, int aFrom, char[] b, int bFrom, int count) {
    requireRange(aFrom, count, a.length);
    requireRange(bFrom, count, b.length);
    return firstDifference(a, aFrom, b, bFrom, count);
  }

  @Native(leaf = true, descriptor = "([I[II)I")
  static int mismatch(int[] a, int[] b, int count) {
    return mismatch(a, 0, b, 0, count);
  }

  @Native(leaf = true, descriptor = "([II[III)I")
  static int mismatch(int[] a, int aFrom, int[] b, int bFrom, int count) {
    requireRange(aFrom, count, a.length);
    requireRange(bFrom, count, b.length);
    return firstDifference(a, aFrom, b, bFrom, count);
  }

  @Native(leaf = true, descriptor = "([J[JI)I")
  static int mismatch(long[] a, long[] b, int count) {
    return mismatch(a, 0, b, 0, count);
  }

  @Native(leaf = true, descriptor = "([JI[JII)I")
  static int mismatch(long[] a, int aFrom, long[] b, int bFrom, int count) {
    requireRange(aFrom, count, a.length);
    requireRange(bFrom, count, b.length);
    return firstDifference(a, aFrom, b, bFrom, count);
  }

  @Native(leaf = true, descriptor = "([BIII)I")
  static int hashCode(byte[] array, int from, int count, int initial) {
    requireRange(from, count, array.length);
    return polynomial(array, from, from + count, initial, ~0);
  }

  @Native(leaf = true, descriptor = "([CIII)I")
  static int hashCode(char[] array, int from, int count, int initial) {
    requireRange(from, count, array.length);
    return polynomial(array, from, from + count, initial);
  }

  @Native(leaf = true, descriptor = "([IIII)I")
  static int hashCode(int[] array, int from, int count, int initial) {
    requireRange(from, count, array.length);
    return polynomial(array, from, from + count, initial);
  }

  @Native(leaf = true)
  static int hashCodeOfUnsigned(byte[] array, int from, int count, int initial) {
    requireRange(from, count, array.length);
    return polynomial(array, from, from + count, initial, 0xFF);
  }

  @TruffleBoundary
  private static int firstDifference(byte[] a, int aFrom, byte[] b, int bFrom, int count) {
    return Arrays.mismatch(a, aFrom, aFrom + count, b, bFrom, bFrom + count);
  }

  @TruffleBoundary
  private static int firstDifference(char[] a, int aFrom, char[] b, int bFrom, int count) {
    return Arrays.mismatch(a, aFrom, aFrom + count, b, bFrom, bFrom + count);
  }

  @TruffleBoundary
  private static int firstDifference(int[] a, int aFrom, int[] b, int bFrom, int count) {
    return Arrays.mismatch(a, aFrom, aFrom + count, b, bFrom, bFrom + count);
  }

  @TruffleBoundary
  private static int firstDifference(long[] a, int aFrom, long[] b, int bFrom, int count) {
    return Arrays.mismatch(a, aFrom, aFrom + count, b, bFrom, bFrom + count);
  }

  @TruffleBoundary
  private static int polynomial(byte[] array, int from, int to, int initial, int mask) {
    int hash = initial;
    for (int i = from; i < to; i++) {
      hash = 31 * hash + (array[i] & mask);
    }
    return hash;
  }

  @TruffleBoundary
  private static int polynomial(char[] array, int from, int to, int initial) {
    int hash = initial;
    for (int i = from; i < to; i++) {
      hash = 31 * hash + array[i];
    }
    return hash;
  }

  @TruffleBoundary
  private static int polynomial(int[] array, int from, int to, int initial) {
    int hash = initial;
    for (int i = from; i < to; i++) {
      hash = 31 * hash + array[i];
    }
    return hash;
  }
}
