package dev.granita.value;

/** Thrown when an instance of a {@link ValueClass} is used for something that needs identity. */
public final class IdentityException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public IdentityException(String message) {
    super(message);
  }
}
