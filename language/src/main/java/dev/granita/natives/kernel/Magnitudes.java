package dev.granita.natives.kernel;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import java.util.Arrays;

/**
 * Arithmetic on unsigned numbers whose 32-bit words come most significant first. Ranges are checked
 * already.
 */
final class Magnitudes {
  private Magnitudes() {}

  /**
   * Adds the words {@code [0, count)} of {@code source}, times a factor, to the words of {@code
   * target} from {@code at}, and returns the word that is carried out.
   */
  @TruffleBoundary
  static int addProduct(int[] target, int at, int[] source, int count, int factor) {
    long sum = 0;
    for (int i = count - 1; i >= 0; i--) {
      sum =
          (sum >>> Integer.SIZE)
              + unsigned(source[i]) * unsigned(factor)
              + unsigned(target[at + i]);
      target[at + i] = (int) sum;
    }
    return (int) (sum >>> Integer.SIZE);
  }

  /** As {@link #addProduct}, but subtracts, and returns the word that is borrowed. */
  @TruffleBoundary
  static int subtractProduct(int[] target, int at, int[] source, int count, int factor) {
    long borrow = 0;
    for (int i = count - 1; i >= 0; i--) {
      long taken = unsigned(source[i]) * unsigned(factor) + borrow;
      long left = unsigned(target[at + i]) - unsigned((int) taken);
      target[at + i] = (int) left;
      borrow = (taken >>> Integer.SIZE) - (left >> Integer.SIZE);
    }
    return (int) borrow;
  }

  /** Writes the product to the first {@code rows + columns} words of {@code product}. */
  @TruffleBoundary
  static void multiply(Node site, int[] a, int rows, int[] b, int columns, int[] product) {
    Arrays.fill(product, rows, rows + columns, 0);
    for (int row = rows - 1; row >= 0; row--) {
      TruffleSafepoint.poll(site);
      product[row] = addProduct(product, row + 1, b, columns, a[row]);
    }
  }

  /** Each product of two different words occurs twice in a square, and is computed once. */
  @TruffleBoundary
  static void square(Node site, int[] a, int count, int[] square) {
    Arrays.fill(square, 0, 2 * count, 0);
    for (int row = count - 1; row > 0; row--) {
      TruffleSafepoint.poll(site);
      int carry = addProduct(square, row + 1, a, row, a[row]);
      square[row] = carry;
    }
    long sum = 0;
    for (int i = 2 * count - 1; i >= 0; i--) {
      long diagonal = unsigned(a[i / 2]) * unsigned(a[i / 2]);
      int word = (int) (i % 2 == 0 ? diagonal >>> Integer.SIZE : diagonal);
      sum = (sum >>> Integer.SIZE) + 2 * unsigned(square[i]) + unsigned(word);
      square[i] = (int) sum;
    }
  }

  /**
   * Writes {@code longer + sign * shorter} to an array as long as the first, and returns whether
   * that did not fit.
   */
  @TruffleBoundary
  static boolean combine(int[] longer, int sign, int[] shorter, int[] result) {
    int gap = longer.length - shorter.length;
    long carry = 0;
    for (int i = longer.length - 1; i >= 0; i--) {
      carry += unsigned(longer[i]) + (i < gap ? 0 : sign * unsigned(shorter[i - gap]));
      result[i] = (int) carry;
      carry >>= Integer.SIZE;
    }
    return carry != 0;
  }

  /**
   * Word {@code i} of the result has the high bits of words {@code i, i + 1} after a shift left.
   */
  @TruffleBoundary
  static void shiftUpward(int[] target, int at, int[] source, int bits, int count) {
    for (int i = 0; i < count; i++) {
      target[at + i] = window(source, i, Integer.SIZE - bits);
    }
  }

  /**
   * As {@link #shiftUpward}, but to the right, and from the last word, so that it works in place.
   */
  @TruffleBoundary
  static void shiftDownward(int[] target, int at, int[] source, int bits, int count) {
    for (int i = count - 1; i >= 0; i--) {
      target[at + i] = window(source, i, bits);
    }
  }

  private static int window(int[] words, int index, int droppedBits) {
    return (int)
        ((((long) words[index] << Integer.SIZE) | unsigned(words[index + 1])) >>> droppedBits);
  }

  private static long unsigned(int word) {
    return word & 0xFFFF_FFFFL;
  }
}
