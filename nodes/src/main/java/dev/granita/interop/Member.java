package dev.granita.interop;

import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.granita.model.GuestField;
import dev.granita.model.Slot;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one name stands for in a class. A field and methods may share a name. */
final class Member {
  final @Nullable GuestField field;
  final @Nullable Overloads methods;
  private final Border border;
  private @Nullable ExpectedType fieldType;

  Member(Border border, @Nullable GuestField field, @Nullable Overloads methods) {
    this.border = border;
    this.field = field;
    this.methods = methods;
  }

  boolean isWritable() {
    return field != null && !field.isFinal();
  }

  /** Whether an access would run a static initializer. */
  boolean initializes() {
    return field != null && field.isStatic() && !field.owner().initialization().isComplete();
  }

  Object read(@Nullable Object holder) {
    if (field == null) {
      return new BoundMethod(Objects.requireNonNull(methods), holder);
    }
    return border.toInterop(field.kind(), slot(field).get(holder));
  }

  void write(@Nullable Object holder, Object value) throws UnsupportedTypeException {
    GuestField written = Objects.requireNonNull(field);
    if (fieldType == null) {
      fieldType =
          border.enter(() -> new GenericTypes(border, written.owner(), List.of()).field(written));
    }
    Slot slot = slot(written);
    Object stored = fieldType.toGuest(value);
    border.store(stored, () -> slot.set(holder, stored));
  }

  private Slot slot(GuestField accessed) {
    if (initializes()) {
      border.enter(accessed.owner()::initialize);
    }
    return accessed.slot();
  }
}
