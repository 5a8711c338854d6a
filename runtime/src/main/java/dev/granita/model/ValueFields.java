package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.classfile.Kind;
import org.jspecify.annotations.Nullable;

/** The slots of a value class's instance fields. When it is a constant, its loops unroll. */
public final class ValueFields {
  private final Class<?> hostClass;

  @CompilationFinal(dimensions = 1)
  final Slot[] slots;

  /** For each null-restricted field, the fields of its value. */
  @CompilationFinal(dimensions = 1)
  private final @Nullable ValueFields[] nested;

  ValueFields(ValueClass type) {
    hostClass = type.type().hostClass();
    slots = new Slot[type.fields().size()];
    nested = new ValueFields[slots.length];
    for (int i = 0; i < slots.length; i++) {
      GuestField field = type.fields().get(i);
      ValueClass restriction = field.restriction();
      slots[i] = field.slot();
      nested[i] = restriction == null ? null : restriction.slots();
    }
  }

  public boolean areIn(Object object) {
    return CompilerDirectives.isExact(object, hostClass);
  }

  /** {@code ==}, for two instances of the class. */
  @ExplodeLoop
  public boolean areSame(Object left, Object right) {
    for (int i = 0; i < slots.length; i++) {
      if (!isSameIn(slots[i], nested[i], left, right)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSameIn(
      Slot slot, @Nullable ValueFields nested, Object left, Object right) {
    if (slot.kind() != Kind.REFERENCE) {
      return slot.getBits(left) == slot.getBits(right);
    }
    return nested != null
        ? nested.areSame(slot.getNonNull(left), slot.getNonNull(right))
        : Substitutability.test(slot.getObject(left), slot.getObject(right));
  }
}
