package dev.granita.natives.lang;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/**
 * The functions that HotSpot intrinsifies. The host's give the same results as HotSpot's, as fast.
 */
@Natives("java/lang/Math")
final class MathNatives {
  private MathNatives() {}

  @Native(leaf = true)
  static double sin(double value) {
    return Math.sin(value);
  }

  @Native(leaf = true)
  static double cos(double value) {
    return Math.cos(value);
  }

  @Native(leaf = true)
  static double tan(double value) {
    return Math.tan(value);
  }

  @Native(leaf = true)
  static double log(double value) {
    return Math.log(value);
  }

  @Native(leaf = true)
  static double log10(double value) {
    return Math.log10(value);
  }

  @Native(leaf = true)
  static double exp(double value) {
    return Math.exp(value);
  }

  @Native(leaf = true)
  @TruffleBoundary
  static double cbrt(double value) {
    return Math.cbrt(value);
  }

  @Native(leaf = true)
  @TruffleBoundary
  static double tanh(double value) {
    return Math.tanh(value);
  }

  @Native(leaf = true)
  static double pow(double a, double b) {
    return Math.pow(a, b);
  }

  @Native(leaf = true)
  static double fma(double a, double b, double c) {
    return Math.fma(a, b, c);
  }

  @Native(leaf = true)
  static float fma(float a, float b, float c) {
    return Math.fma(a, b, c);
  }

  @Native(leaf = true)
  static double abs(double value) {
    return Math.abs(value);
  }

  @Native(leaf = true)
  static float abs(float value) {
    return Math.abs(value);
  }

  @Native(leaf = true)
  static double min(double a, double b) {
    return Math.min(a, b);
  }

  @Native(leaf = true)
  static float min(float a, float b) {
    return Math.min(a, b);
  }

  @Native(leaf = true)
  static double max(double a, double b) {
    return Math.max(a, b);
  }

  @Native(leaf = true)
  static float max(float a, float b) {
    return Math.max(a, b);
  }

  @Native(leaf = true)
  static long multiplyHigh(long a, long b) {
    return Math.multiplyHigh(a, b);
  }

  @Native(leaf = true)
  static long unsignedMultiplyHigh(long a, long b) {
    return Math.unsignedMultiplyHigh(a, b);
  }
}
