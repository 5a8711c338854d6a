package dev.granita.memory;

import dev.granita.memory.MemoryOperation.Action;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.Throw;
import dev.granita.model.ValueSlot;
import dev.granita.model.ValueSort;
import org.jspecify.annotations.Nullable;

/**
 * An access to a flat or null-restricted field. A handle has checked its modes already. Reflection
 * and the field updaters come through {@code Unsafe}, and may do anything to a volatile field.
 */
final class ValueFieldAccess extends ValueAccess {
  private final ValueSlot slot;
  private final Access place;

  private ValueFieldAccess(Access place, ValueSlot slot, ValueSort sort) {
    super(place.operation, slot.type(), sort, slot.flatLayout(), sort == ValueSort.NON_ATOMIC);
    this.slot = slot;
    this.place = place;
  }

  /** The given access to a field, unless the field is flat or null-restricted. */
  static Access over(Access place, GuestField field) {
    return field.slot() instanceof ValueSlot slot
        ? new ValueFieldAccess(place, slot, ValueSort.of(field))
        : place;
  }

  @Override
  boolean reaches(@Nullable Object base, long offset) {
    return place.accepts(base, offset, null);
  }

  @Override
  GuestException refuseMode(String reason) {
    return Throw.of("java/lang/UnsupportedOperationException", reason);
  }

  @Override
  GuestException refuseNull() {
    return slot.refuseNull();
  }

  @Override
  public @Nullable Object perform(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    if (operation.isPlain() && operation.writes()) {
      slot.setObject(base, value);
      return null;
    } else if (operation.isPlain()) {
      return slot.getObject(base);
    } else if (slot.flatLayout() == null && operation.action() != Action.PUT) {
      // This gives the field its first value, if no constructor has.
      var _ = slot.getObject(base);
    }
    return apply(slot.base(base), slot.offset(), expected, value);
  }
}
