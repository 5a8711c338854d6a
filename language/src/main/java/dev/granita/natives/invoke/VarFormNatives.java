package dev.granita.natives.invoke;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.varhandle.CompleteFormNode;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the first handles cheap: a form's method types wait until {@link CompleteFormNode}. */
@Natives("java/lang/invoke/VarForm")
final class VarFormNatives {
  private static final int ACCESS_TYPES = 5;
  private static final int ACCESS_MODES = 31;

  private final Classes classes;

  VarFormNatives(Jvm jvm) {
    classes = jvm.classes();
  }

  @Native(name = "<init>")
  void construct(
      GuestObject form,
      GuestObject handleClass,
      @Nullable GuestObject firstCoordinate,
      GuestObject variableType,
      Object[] otherCoordinates) {
    InstanceClass formClass = form.guestClass();
    formClass.slot("implClass").setObject(form, handleClass);
    formClass.slot("methodType_table").setObject(form, table("MethodType", ACCESS_TYPES));
    formClass.slot("memberName_table").setObject(form, table("MemberName", ACCESS_MODES));
    List<Object> coordinates = new ArrayList<>(Arrays.asList(otherCoordinates));
    if (firstCoordinate != null) {
      coordinates.addFirst(firstCoordinate);
    }
    CompleteFormNode.defer(
        form, variableType, Allocation.arrayOf(variableType.guestClass(), coordinates));
  }

  private Object table(String element, int length) {
    return Allocation.newArray(classes.bootClass("java/lang/invoke/" + element), length);
  }
}
