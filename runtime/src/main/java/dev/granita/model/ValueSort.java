package dev.granita.model;

/**
 * What the declaration of a field, or the factory of an array, says of a variable of value type.
 */
public enum ValueSort {
  NULLABLE,
  /** Null-restricted, and must not tear. */
  ATOMIC,
  /** Null-restricted, and may tear if its class is loosely consistent. */
  NON_ATOMIC;

  public static ValueSort of(GuestField field) {
    return !field.isNullRestricted() ? NULLABLE : field.isVolatile() ? ATOMIC : NON_ATOMIC;
  }
}
