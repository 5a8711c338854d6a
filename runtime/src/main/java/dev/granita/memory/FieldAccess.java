package dev.granita.memory;

import dev.granita.classfile.Kind;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.Slot;
import org.jspecify.annotations.Nullable;

/** An access to one field, as a whole. Primitives of one size stand in for each other. */
final class FieldAccess extends Access {
  private final Slot slot;
  private final long guestOffset;

  /** The base of a static field; null for an instance field. */
  private final @Nullable GuestObject ownerObject;

  private FieldAccess(MemoryOperation operation, GuestField field) {
    super(operation);
    slot = field.slot();
    guestOffset = Offsets.of(field);
    ownerObject = field.isStatic() ? field.owner().classObject() : null;
  }

  static @Nullable Access of(MemoryOperation operation, GuestObject base, long offset) {
    GuestField field = Offsets.fieldAt(base, offset);
    Kind kind = operation.kind();
    return field != null
            && field.kind().bytes() == kind.bytes()
            && (field.kind() == Kind.REFERENCE) == (kind == Kind.REFERENCE)
        ? ValueFieldAccess.over(new FieldAccess(operation, field), field)
        : null;
  }

  @Override
  public boolean accepts(@Nullable Object base, long offset, @Nullable Object value) {
    return offset == guestOffset
        && slot.admits(value)
        && (ownerObject == null ? slot.isIn(base) : base == ownerObject);
  }

  @Override
  public @Nullable Object perform(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    return operation.apply(slot.base(base), slot.offset(), expected, value);
  }
}
