package dev.granita.embedded;

/** An exception of the host or of another language, while it passes through guest code. */
@SuppressWarnings("serial")
final class ForeignException extends RuntimeException {
  private final transient Foreign foreign;

  ForeignException(Foreign foreign) {
    super(foreign.message());
    this.foreign = foreign;
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString")
  public String toString() {
    return getClass().getName() + ": " + foreign;
  }
}
