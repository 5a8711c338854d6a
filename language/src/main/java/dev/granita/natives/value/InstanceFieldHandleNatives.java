package dev.granita.natives.value;

import dev.granita.memory.Offsets;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** See {@link FieldHandleForms}. */
@Natives(InstanceFieldHandleNatives.HANDLE)
final class InstanceFieldHandleNatives {
  static final String HANDLE = "java/lang/invoke/VarHandleReferences$FieldInstanceReadOnly";

  private final InstanceClass handleClass;

  InstanceFieldHandleNatives(Jvm jvm) {
    handleClass = jvm.classes().bootClass(HANDLE);
  }

  @Native(name = "<init>")
  void construct(
      GuestObject handle,
      GuestClass receiver,
      long offset,
      GuestClass type,
      GuestObject form,
      boolean isExact) {
    GuestField field = Offsets.instanceFieldAt((InstanceClass) receiver, offset);
    handleClass.slot("receiverType").setObject(handle, receiver.classObject());
    FieldHandleForms.construct(handle, handleClass, field, offset, type, form, isExact);
  }
}
