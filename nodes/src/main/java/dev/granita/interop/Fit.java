package dev.granita.interop;

/** How well a value fits a Java type. Overloads are tried in this order. */
enum Fit {
  /** By identity, widening or subtyping: the first phase of JLS 15.12.2. */
  STRICT,
  /** By boxing: the second phase. */
  BOXED,
  /** A foreign value whose traits are those of the type: a function, a list, a date. */
  ADAPTED,
  /** Another language's array, as a copy. */
  COPIED,
  /** By a conversion that Java would not make, but that keeps this very value. */
  LOSSLESS,
  /** A foreign object whose members may be the methods of an interface. */
  STRUCTURAL,
  NONE;

  boolean isWithin(Fit limit) {
    return compareTo(limit) <= 0;
  }

  Fit worse(Fit other) {
    return isWithin(other) ? other : this;
  }
}
