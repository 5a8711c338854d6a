package dev.granita.natives.value;

import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.ValueClass;
import dev.granita.model.ValueSort;
import org.jspecify.annotations.Nullable;

/**
 * The JDK asks a handle's form which modes there are, on every path to an access. So a handle of a
 * field with only the plain modes gets a form that has only those.
 */
final class FieldHandleForms {
  /** {@code GET} and {@code SET} are the first of the access modes. */
  private static final int PLAIN_MODES = 2;

  private FieldHandleForms() {}

  /** Does what the constructors of instance and static field handles have in common. */
  static void construct(
      GuestObject handle,
      @Nullable GuestField field,
      long offset,
      GuestClass type,
      GuestObject form,
      boolean isExact) {
    ValueClass value = ValueClass.of(type);
    boolean isPlain =
        value != null && field != null && value.reasonForPlainModes(ValueSort.of(field)) != null;
    handle
        .guestClass()
        .inheritedSlot("vform")
        .setObject(handle, isPlain ? plainPartOf(form) : form);
    handle.guestClass().inheritedSlot("exact").setBoolean(handle, isExact);
    handle.guestClass().inheritedSlot("fieldOffset").setLong(handle, offset);
    handle.guestClass().inheritedSlot("fieldType").setObject(handle, type.classObject());
  }

  /** A form looks for the modes that it lacks among the methods of a class: here, its own. */
  private static GuestObject plainPartOf(GuestObject form) {
    InstanceClass formClass = form.guestClass();
    GuestObject plain =
        Allocation.construct(
            formClass,
            "(Ljava/lang/Class;Ljava/lang/invoke/VarForm;)V",
            formClass.classObject(),
            form);
    @Nullable Object[] modes = (Object[]) formClass.slot("memberName_table").getNonNull(plain);
    for (int mode = 0; mode < PLAIN_MODES; mode++) {
      modes[mode] =
          formClass
              .method("getMemberNameOrNull", "(I)Ljava/lang/invoke/MemberName;")
              .invoke(form, mode);
    }
    return plain;
  }
}
