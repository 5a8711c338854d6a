package dev.granita.benchmarks.suite;

/** A mistake in the command line or the data file, or a program that cannot be prepared. */
final class SuiteException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SuiteException(String message) {
    super(message);
  }
}
