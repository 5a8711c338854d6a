package dev.granita.natives.kernel;

import static dev.granita.call.Declined.require;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** {@code Math} on ints and longs. The JDK reports an overflow, or a division by zero. */
@Natives("java/lang/Math")
final class IntegralMathKernels {
  private IntegralMathKernels() {}

  @Native(leaf = true)
  static int min(int a, int b) {
    return Math.min(a, b);
  }

  @Native(leaf = true)
  static long min(long a, long b) {
    return Math.min(a, b);
  }

  @Native(leaf = true)
  static int max(int a, int b) {
    return Math.max(a, b);
  }

  @Native(leaf = true)
  static long max(long a, long b) {
    return Math.max(a, b);
  }

  @Native(leaf = true)
  static int abs(int value) {
    return Math.abs(value);
  }

  @Native(leaf = true)
  static long abs(long value) {
    return Math.abs(value);
  }

  @Native(leaf = true)
  static int toIntExact(long value) {
    require((int) value == value);
    return (int) value;
  }

  @Native(leaf = true)
  static int addExact(int a, int b) {
    return toIntExact((long) a + b);
  }

  @Native(leaf = true)
  static int subtractExact(int a, int b) {
    return toIntExact((long) a - b);
  }

  @Native(leaf = true)
  static int multiplyExact(int a, int b) {
    return toIntExact((long) a * b);
  }

  @Native(leaf = true)
  static long addExact(long a, long b) {
    long sum = a + b;
    require(((a ^ b) | ~(a ^ sum)) < 0);
    return sum;
  }

  @Native(leaf = true)
  static long subtractExact(long a, long b) {
    long difference = a - b;
    require((~(a ^ b) | ~(a ^ difference)) < 0);
    return difference;
  }

  @Native(leaf = true)
  static long multiplyExact(long a, long b) {
    long product = a * b;
    require(Math.multiplyHigh(a, b) == product >> (Long.SIZE - 1));
    return product;
  }

  @Native(leaf = true)
  static int floorMod(int dividend, int divisor) {
    require(divisor != 0);
    return Math.floorMod(dividend, divisor);
  }

  @Native(leaf = true)
  static long floorMod(long dividend, long divisor) {
    require(divisor != 0);
    return Math.floorMod(dividend, divisor);
  }

  @Native(leaf = true)
  static int floorDiv(int dividend, int divisor) {
    require(divisor != 0);
    return Math.floorDiv(dividend, divisor);
  }

  @Native(leaf = true)
  static long floorDiv(long dividend, long divisor) {
    require(divisor != 0);
    return Math.floorDiv(dividend, divisor);
  }
}
