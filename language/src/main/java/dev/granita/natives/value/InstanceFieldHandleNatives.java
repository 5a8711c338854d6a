package dev.granita.natives.value;

import dev.granita.memory.Offsets;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** See {@link FieldHandleForms}. */
@Natives("java/lang/invoke/VarHandleReferences$FieldInstanceReadOnly")
final class InstanceFieldHandleNatives {
  private InstanceFieldHandleNatives() {}

  @Native(name = "<init>")
  static void construct(
      GuestObject handle,
      GuestClass receiver,
      long offset,
      GuestClass type,
      GuestObject form,
      boolean isExact) {
    GuestField field = Offsets.instanceFieldAt((InstanceClass) receiver, offset);
    handle.guestClass().inheritedSlot("receiverType").setObject(handle, receiver.classObject());
    FieldHandleForms.construct(handle, field, offset, type, form, isExact);
  }
}
