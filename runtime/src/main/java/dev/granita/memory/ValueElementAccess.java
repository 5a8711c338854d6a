package dev.granita.memory;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.classfile.Kind;
import dev.granita.model.ArrayLayout;
import dev.granita.model.GuestException;
import dev.granita.model.HostMemory;
import dev.granita.model.MirrorLoader;
import dev.granita.model.Throw;
import dev.granita.model.ValueClass;
import dev.granita.model.ValueSort;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An access to the arrays of one value class and one layout, which may be the bare one. */
final class ValueElementAccess extends ValueAccess {
  private static final long HOST_FIRST = HostMemory.arrayBaseOffset(Object[].class);
  private static final long HOST_SCALE = HostMemory.arrayIndexScale(Object[].class);

  final Class<?> arrayClass;
  private final @Nullable ArrayLayout layout;

  /** The guest's offset of element 0, and the distance to the next. */
  private final int first;

  private final int scale;

  private ValueElementAccess(
      MemoryOperation operation,
      Class<?> arrayClass,
      @Nullable ArrayLayout layout,
      int first,
      int scale) {
    super(
        operation,
        Objects.requireNonNull(
            ValueClass.of(MirrorLoader.guestClassOf(arrayClass.getComponentType()))),
        layout == null ? ValueSort.NULLABLE : layout.sort(),
        layout == null ? null : layout.flatLayout(),
        true);
    this.arrayClass = arrayClass;
    this.layout = layout;
    this.first = first;
    this.scale = scale;
  }

  static ValueElementAccess byIndex(MemoryOperation operation, Class<?> arrayClass) {
    return new ValueElementAccess(operation, arrayClass, ArrayLayout.of(arrayClass), 0, 1);
  }

  /** To {@code Unsafe}, every array of values looks like one of references. */
  static Access byOffset(MemoryOperation operation, Class<?> arrayClass) {
    return new ValueElementAccess(
        operation,
        arrayClass,
        ArrayLayout.of(arrayClass),
        Offsets.FIRST_ELEMENT,
        Kind.REFERENCE.bytes());
  }

  @Override
  boolean reaches(@Nullable Object base, long offset) {
    if (base == null || !CompilerDirectives.isExact(base, arrayClass)) {
      return false;
    }
    int length = layout == null ? ((Object[]) base).length : layout.length(base);
    return offset >= first && offset % scale == 0 && (offset - first) / scale < length;
  }

  @Override
  GuestException refuseMode(String reason) {
    return Throw.illegalArgument(reason);
  }

  @Override
  GuestException refuseNull() {
    return Objects.requireNonNull(layout).refuseNull();
  }

  @Override
  public @Nullable Object perform(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    Object array = CompilerDirectives.castExact(Objects.requireNonNull(base), arrayClass);
    int index = (int) ((offset - first) / scale);
    if (layout == null) {
      return apply(array, HOST_FIRST + index * HOST_SCALE, expected, value);
    } else if (!operation.isPlain()) {
      return apply(layout.base(array), layout.offset(array, index), expected, value);
    } else if (!operation.writes()) {
      return layout.get(array, index);
    }
    layout.set(array, index, value);
    return null;
  }
}
