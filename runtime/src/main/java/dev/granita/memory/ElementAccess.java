package dev.granita.memory;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.classfile.Kind;
import dev.granita.model.HostMemory;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * An access to the arrays of one class. A primitive of any size may lie anywhere in a primitive
 * array. A reference must be a whole element, and pass the array's store check.
 */
final class ElementAccess extends Access {
  private final Class<?> arrayClass;
  private final Class<?> component;
  private final int scale;
  private final long hostFirstElement;
  private final int hostScale;

  ElementAccess(MemoryOperation operation, Class<?> arrayClass) {
    super(operation);
    this.arrayClass = arrayClass;
    component = arrayClass.getComponentType();
    scale = Offsets.elementKind(arrayClass).bytes();
    hostFirstElement = HostMemory.arrayBaseOffset(arrayClass);
    hostScale = HostMemory.arrayIndexScale(arrayClass);
  }

  static @Nullable ElementAccess of(MemoryOperation operation, Class<?> arrayClass) {
    return arrayClass.isArray()
            && arrayClass.getComponentType().isPrimitive() == (operation.kind() != Kind.REFERENCE)
        ? new ElementAccess(operation, arrayClass)
        : null;
  }

  @Override
  public boolean accepts(@Nullable Object base, long offset, @Nullable Object value) {
    if (base == null || base.getClass() != arrayClass) {
      return false;
    }
    Object array = CompilerDirectives.castExact(base, arrayClass);
    if (operation.kind() == Kind.REFERENCE) {
      return Offsets.isWithinElements(offset, scale, (long) ((Object[]) array).length * scale)
          && (offset & (scale - 1)) == 0
          && (value == null || component.isInstance(value));
    }
    long size = (long) lengthOf(array) * scale;
    return Offsets.isWithinElements(offset, operation.kind().bytes(), size)
        && operation.allowsHostOffset(hostOffset(offset));
  }

  @Override
  public @Nullable Object perform(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    return operation.apply(
        CompilerDirectives.castExact(base, arrayClass), hostOffset(offset), expected, value);
  }

  /** Until the host's top tier compiles it, {@code Array.getLength} is a slow native call. */
  static int lengthOf(Object array) {
    if (array instanceof byte[] bytes) {
      return bytes.length;
    } else if (array instanceof Object[] references) {
      return references.length;
    } else if (array instanceof int[] ints) {
      return ints.length;
    }
    return array instanceof long[] longs ? longs.length : Array.getLength(array);
  }

  /** The scales differ only where the host does not compress its references. */
  private long hostOffset(long offset) {
    return hostFirstElement + (offset - Offsets.FIRST_ELEMENT) * (hostScale / scale);
  }
}
