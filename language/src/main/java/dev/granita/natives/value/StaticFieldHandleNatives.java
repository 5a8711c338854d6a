package dev.granita.natives.value;

import dev.granita.memory.Offsets;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** See {@link FieldHandleForms}. */
@Natives("java/lang/invoke/VarHandleReferences$FieldStaticReadOnly")
final class StaticFieldHandleNatives {
  private StaticFieldHandleNatives() {}

  @Native(name = "<init>")
  static void construct(
      GuestObject handle,
      GuestClass owner,
      GuestObject base,
      long offset,
      GuestClass type,
      GuestObject form,
      boolean isExact) {
    handle.guestClass().inheritedSlot("declaringClass").setObject(handle, owner.classObject());
    handle.guestClass().inheritedSlot("base").setObject(handle, base);
    GuestField field = Offsets.fieldAt(base, offset);
    FieldHandleForms.construct(handle, field, offset, type, form, isExact);
  }
}
