package dev.granita.classfile;

/** The verdict that a class file breaks a rule. The guest gets it as a {@code LinkageError}. */
@SuppressWarnings("serial")
public class BadClassException extends RuntimeException {
  private final Class<? extends LinkageError> error;

  public BadClassException(Class<? extends LinkageError> error, String message) {
    super(message, null, false, false);
    this.error = error;
  }

  /** The internal name of the error's class. */
  public String errorName() {
    return error.getName().replace('.', '/');
  }
}
