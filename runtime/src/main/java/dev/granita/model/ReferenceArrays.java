package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Guest arrays of references, bare or {@linkplain ArrayLayout wrapped}, for code that has no
 * profile of them. Indices must be within bounds, except in {@link #copy}.
 */
public final class ReferenceArrays {
  private ReferenceArrays() {}

  public static boolean isWrapped(@Nullable Object array) {
    return array instanceof ArrayStorage[];
  }

  private static ArrayLayout layoutOf(Object wrapped) {
    return Objects.requireNonNull(ArrayLayout.of(wrapped.getClass()));
  }

  /** The length of any guest array. */
  public static int length(Object array) {
    return isWrapped(array) ? wrappedLength(array) : Array.getLength(array);
  }

  @TruffleBoundary
  private static int wrappedLength(Object array) {
    return layoutOf(array).length(array);
  }

  public static @Nullable Object get(@Nullable Object[] array, int index) {
    return isWrapped(array) ? wrappedElement(array, index) : array[index];
  }

  @TruffleBoundary
  private static @Nullable Object wrappedElement(Object array, int index) {
    return layoutOf(array).get(array, index);
  }

  /** Whether something is null or of the array's component type. */
  @TruffleBoundary
  public static boolean fits(Object array, @Nullable Object value) {
    return value == null || componentOf(array).isInstance(value);
  }

  private static Class<?> componentOf(Object array) {
    Class<?> component = array.getClass().getComponentType();
    return isWrapped(array) ? component.getSuperclass() : component;
  }

  /** Stores what {@link #fits}, or throws the guest's exception if the array refuses null. */
  @TruffleBoundary
  public static void set(@Nullable Object[] array, int index, @Nullable Object value) {
    set(isWrapped(array) ? layoutOf(array) : null, array, index, value);
  }

  private static void set(
      @Nullable ArrayLayout layout, @Nullable Object[] array, int index, @Nullable Object value) {
    if (layout == null) {
      array[index] = value;
    } else if (layout.admits(value)) {
      layout.set(array, index, value);
    } else {
      throw layout.refuseNull();
    }
  }

  /** A bare array with the same elements, to read from. */
  public static Object @Nullable [] toBare(Object @Nullable [] array) {
    return array != null && array.length == 1 && isWrapped(array) ? unwrap(array) : array;
  }

  @TruffleBoundary
  private static Object[] unwrap(Object[] array) {
    Object[] bare = new Object[length(array)];
    copy(array, 0, bare, 0, bare.length);
    return bare;
  }

  @TruffleBoundary
  static Object cloneWrapped(Object array) {
    ArrayLayout layout = layoutOf(array);
    Object clone = layout.newArray(layout.length(array));
    layout.copy(array, 0, clone, 0, layout.length(array));
    HostMemory.fenceFinalFields();
    return clone;
  }

  /**
   * {@code System.arraycopy}, with the host's exceptions, except for the guest's own when an array
   * refuses null. The elements before one that is refused are copied.
   */
  @TruffleBoundary
  public static void copy(Object[] source, int from, Object[] target, int to, int length) {
    checkStart("source", source, from);
    checkStart("destination", target, to);
    if (length < 0) {
      throw new ArrayIndexOutOfBoundsException("arraycopy: length " + length + " is negative");
    }
    checkEnd("source", source, from, length);
    checkEnd("destination", target, to, length);
    if (source.getClass() == target.getClass()) {
      layoutOf(source).copy(source, from, target, to, length);
      return;
    }
    ArrayLayout read = ArrayLayout.of(source.getClass());
    ArrayLayout written = ArrayLayout.of(target.getClass());
    Class<?> component = componentOf(target);
    for (int i = 0; i < length; i++) {
      Object element = read == null ? source[from + i] : read.get(source, from + i);
      if (element != null && !component.isInstance(element)) {
        failAsHostDoes(element, componentOf(source), component);
      }
      set(written, target, to + i, element);
    }
  }

  /** The host's message is HotSpot's, given bare arrays of the same types. */
  private static void failAsHostDoes(Object element, Class<?> from, Class<?> to) {
    Object[] source = (Object[]) Array.newInstance(from, 1);
    source[0] = element;
    System.arraycopy(source, 0, Array.newInstance(to, 1), 0, 1);
  }

  private static void checkStart(String role, Object array, int start) {
    if (start < 0) {
      throw outOfBounds(role, start, array);
    }
  }

  private static void checkEnd(String role, Object array, int start, int length) {
    if ((long) start + length > length(array)) {
      throw outOfBounds("last " + role, (long) start + length, array);
    }
  }

  private static RuntimeException outOfBounds(String role, long index, Object array) {
    return new ArrayIndexOutOfBoundsException(
        "arraycopy: "
            + role
            + " index "
            + index
            + " out of bounds for object array["
            + length(array)
            + "]");
  }
}
