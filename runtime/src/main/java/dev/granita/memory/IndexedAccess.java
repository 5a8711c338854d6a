package dev.granita.memory;

import dev.granita.classfile.Kind;
import dev.granita.model.HostMemory;
import org.jspecify.annotations.Nullable;

/** A handle's access to an element of an array, or to a wider primitive within a byte array. */
public final class IndexedAccess extends Access {
  private final Class<?> arrayClass;
  private final long firstElement;
  private final int scale;

  /** How many elements the variable covers. */
  private final int span;

  private IndexedAccess(MemoryOperation operation, Class<?> arrayClass, int span) {
    super(operation);
    this.arrayClass = arrayClass;
    this.span = span;
    firstElement = HostMemory.arrayBaseOffset(arrayClass);
    scale = HostMemory.arrayIndexScale(arrayClass);
  }

  /** An access to any array whose elements are of the operation's kind. */
  public static IndexedAccess toElements(MemoryOperation operation) {
    return new IndexedAccess(operation, operation.kind().hostClass().arrayType(), 1);
  }

  /** A view of byte arrays. The operation must be plain, since any index will do. */
  public static IndexedAccess toBytes(MemoryOperation operation) {
    return new IndexedAccess(operation, byte[].class, operation.kind().bytes());
  }

  @Override
  public boolean accepts(@Nullable Object base, long index, @Nullable Object value) {
    if (base == null || !arrayClass.isInstance(base)) {
      return false;
    }
    Object array = arrayClass.cast(base);
    return index >= 0
        && index <= ElementAccess.lengthOf(array) - span
        && (operation.kind() != Kind.REFERENCE || value == null || canHold(array, value));
  }

  private static boolean canHold(Object array, Object value) {
    return array.getClass() == Object[].class
        || array.getClass().getComponentType().isInstance(value);
  }

  @Override
  public @Nullable Object perform(
      @Nullable Object base, long index, @Nullable Object expected, @Nullable Object value) {
    return operation.apply(arrayClass.cast(base), firstElement + index * scale, expected, value);
  }
}
