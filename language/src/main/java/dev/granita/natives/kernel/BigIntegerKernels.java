package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;
import static dev.granita.call.Declined.requireBounds;
import static dev.granita.call.Declined.requireIndex;
import static dev.granita.call.Declined.requireRange;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.call.NativeNode;
import dev.granita.model.Allocation;
import dev.granita.model.AllocationMeter;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** The inner loops of {@code BigInteger}. Montgomery reduction and division are made of them. */
@Natives({"java/math/BigInteger", "java/math/MutableBigInteger"})
final class BigIntegerKernels {
  private final AllocationMeter meter;

  BigIntegerKernels(Jvm jvm) {
    meter = jvm.classes().allocationMeter();
  }

  /** The offset counts words from the end of the target. */
  @Native(leaf = true)
  static int mulAdd(int[] target, int[] source, int offset, int count, int factor) {
    requireIndex(offset, target.length);
    requireRange(offset, count, target.length);
    require(count <= source.length);
    return Magnitudes.addProduct(target, target.length - offset - count, source, count, factor);
  }

  /** The offset is that of the word above those that change. */
  @Native(leaf = true)
  static int mulsub(
      Object dividend, int[] target, int[] source, int factor, int count, int offset) {
    requireRange(offset + 1, count, target.length);
    require(count <= source.length);
    return Magnitudes.subtractProduct(target, offset + 1, source, count, factor);
  }

  @Native(leaf = true)
  static int[] implMultiplyToLen(
      NativeNode site, int[] a, int aCount, int[] b, int bCount, int[] product) {
    requireBounds(1, aCount, a.length);
    requireBounds(1, bCount, b.length);
    requireRange(aCount, bCount, product.length);
    require(product != a && product != b);
    Magnitudes.multiply(site, a, aCount, b, bCount, product);
    return product;
  }

  @Native(leaf = true)
  static int[] implSquareToLen(NativeNode site, int[] a, int count, int[] square, int squareCount) {
    requireBounds(1, count, a.length);
    require(squareCount == 2 * count && squareCount == square.length && square != a);
    Magnitudes.square(site, a, count, square);
    return square;
  }

  @Native(leaf = true, descriptor = "([I[I)[I")
  int[] add(int[] a, int[] b) {
    int[] longer = a.length < b.length ? b : a;
    int[] sum = newWords(longer.length);
    return Magnitudes.combine(longer, 1, a.length < b.length ? a : b, sum)
        ? withLeadingOne(sum)
        : sum;
  }

  @TruffleBoundary
  private int[] withLeadingOne(int[] words) {
    int[] extended = newWords(words.length + 1);
    extended[0] = 1;
    System.arraycopy(words, 0, extended, 1, words.length);
    return extended;
  }

  @Native(leaf = true, descriptor = "([I[I)[I")
  int[] subtract(int[] larger, int[] smaller) {
    require(larger.length >= smaller.length);
    int[] difference = newWords(larger.length);
    Magnitudes.combine(larger, -1, smaller, difference);
    return difference;
  }

  @Native(leaf = true)
  static void shiftLeftImplWorker(int[] target, int[] source, int at, int bits, int count) {
    requireShiftable(target, source, at, bits, count);
    Magnitudes.shiftUpward(target, at, source, bits, count);
  }

  @Native(leaf = true)
  static void shiftRightImplWorker(int[] target, int[] source, int at, int bits, int count) {
    require(at <= 1);
    requireShiftable(target, source, at, bits, count);
    Magnitudes.shiftDownward(target, at, source, bits, count);
  }

  private static void requireShiftable(int[] target, int[] source, int at, int bits, int count) {
    require(bits > 0 && bits < Integer.SIZE);
    requireRange(at, count, target.length);
    requireRange(1, count, source.length);
  }

  private int[] newWords(int count) {
    return (int[]) Allocation.newArray(meter, int.class, count);
  }
}
