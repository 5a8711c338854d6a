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
@Natives(StaticFieldHandleNatives.HANDLE)
final class StaticFieldHandleNatives {
  static final String HANDLE = "java/lang/invoke/VarHandleReferences$FieldStaticReadOnly";

  private final InstanceClass handleClass;

  StaticFieldHandleNatives(Jvm jvm) {
    handleClass = jvm.classes().bootClass(HANDLE);
  }

  @Native(name = "<init>")
  void construct(
      GuestObject handle,
      GuestClass owner,
      GuestObject base,
      long offset,
      GuestClass type,
      GuestObject form,
      boolean isExact) {
    handleClass.slot("declaringClass").setObject(handle, owner.classObject());
    handleClass.slot("base").setObject(handle, base);
    GuestField field = Offsets.fieldAt(base, offset);
    FieldHandleForms.construct(handle, handleClass, field, offset, type, form, isExact);
  }
}
