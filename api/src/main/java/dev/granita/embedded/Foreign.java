package dev.granita.embedded;

import org.jspecify.annotations.Nullable;

/**
 * A value of the host or of another language. The value itself is in a hidden field, which neither
 * reflection nor {@code Unsafe} can name. The other classes here keep one in a field {@code
 * foreign}, by which the VM gives the value back as itself.
 */
final class Foreign {
  private Foreign() {}

  native int size();

  native @Nullable Object element(int index);

  native void setElement(int index, @Nullable Object element);

  native void removeElement(int index);

  native boolean hasKey(@Nullable Object key);

  native @Nullable Object valueOf(@Nullable Object key);

  native void putEntry(@Nullable Object key, @Nullable Object value);

  native void removeEntry(@Nullable Object key);

  native int entryCount();

  /** A foreign iterator over the keys. */
  native Foreign keys();

  /** A foreign iterator over the elements. */
  native Foreign iterator();

  native boolean hasNext();

  native @Nullable Object next();

  native @Nullable String message();

  @Override
  public native String toString();

  /** Whether {@code other} stands for the same foreign value. */
  @Override
  public native boolean equals(@Nullable Object other);

  @Override
  public native int hashCode();
}
