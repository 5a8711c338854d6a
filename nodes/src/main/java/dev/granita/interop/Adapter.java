package dev.granita.interop;

/** Presents foreign values to the guest. */
final class Adapter {
  private Adapter() {}

  static Fit fit(ExpectedType expected, Object value) {
    return Fit.NONE;
  }

  static Object adapt(ExpectedType expected, Object value) {
    return ExpectedType.MISFIT;
  }
}
