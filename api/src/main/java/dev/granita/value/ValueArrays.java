package dev.granita.value;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;

/**
 * Makes arrays of a {@link ValueClass}, which are flat where the rules allow. Each is an ordinary
 * {@code T[]}. The factories throw {@link IllegalArgumentException} for any other class, and {@link
 * NegativeArraySizeException} for a negative length.
 */
public final class ValueArrays {
  private ValueArrays() {}

  /** An array of nulls, as {@code new T[length]} makes it. */
  @SuppressWarnings("unchecked")
  public static <T> T[] newNullable(Class<T> type, int length) {
    return (T[]) Array.newInstance(checked(type), length);
  }

  /** An array that refuses null, and whose elements never tear. Each is {@code initial}. */
  public static <T> T[] newNullRestrictedAtomic(Class<T> type, int length, T initial) {
    return newNullRestricted(checked(type), length, checked(type, initial), true);
  }

  /**
   * An array that refuses null, and whose elements may tear if their class is {@link
   * LooselyConsistent}. Each is {@code initial}.
   */
  public static <T> T[] newNullRestrictedNonAtomic(Class<T> type, int length, T initial) {
    return newNullRestricted(checked(type), length, checked(type, initial), false);
  }

  /** Whether this is an array that holds the fields of its elements in place of references. */
  public static boolean isFlat(Object array) {
    return hasFlatLayout(Objects.requireNonNull(array, "array"));
  }

  private static <T> Class<T> checked(Class<T> type) {
    if (!isValueClass(Objects.requireNonNull(type, "type"))) {
      throw new IllegalArgumentException(type.getTypeName() + " is not a value class");
    }
    return type;
  }

  private static <T> T checked(Class<T> type, T initial) {
    return type.cast(Objects.requireNonNull(initial, "initial"));
  }

  // Granita replaces the methods below. Their code is for other JVMs.

  private static boolean isValueClass(Class<?> type) {
    return type.isAnnotationPresent(ValueClass.class);
  }

  @SuppressWarnings("UnusedVariable")
  private static <T> T[] newNullRestricted(Class<T> type, int length, T initial, boolean isAtomic) {
    T[] array = newNullable(type, length);
    Arrays.fill(array, initial);
    return array;
  }

  @SuppressWarnings("UnusedVariable")
  private static boolean hasFlatLayout(Object array) {
    return false;
  }
}
