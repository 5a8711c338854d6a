package dev.granita.memory;

import dev.granita.model.GuestField;
import dev.granita.model.Slot;
import org.jspecify.annotations.Nullable;

/** A handle's access to a field. It has no index and, if the field is static, no base. */
public final class SlotAccess extends Access {
  private final Slot slot;
  private final boolean isStatic;

  private SlotAccess(MemoryOperation operation, GuestField field) {
    super(operation);
    if (field.kind() != operation.kind()) {
      throw new IllegalArgumentException("the operation does not suit " + field);
    }
    slot = field.slot();
    isStatic = field.isStatic();
  }

  public static Access of(MemoryOperation operation, GuestField field) {
    return ValueFieldAccess.over(new SlotAccess(operation, field), field);
  }

  @Override
  public boolean accepts(@Nullable Object base, long index, @Nullable Object value) {
    return isStatic || (slot.isIn(base) && slot.admits(value));
  }

  @Override
  public @Nullable Object perform(
      @Nullable Object base, long index, @Nullable Object expected, @Nullable Object value) {
    return operation.apply(slot.base(base), slot.offset(), expected, value);
  }
}
