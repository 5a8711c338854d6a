package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.model.GuestMember;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Members;
import dev.granita.model.Slot;
import dev.granita.vm.Jvm;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the member that a guest {@code Field}, {@code Method} or {@code Constructor} stands for.
 */
public final class ReflectedMembers {
  /** The fields by which one of the three classes names a member. */
  private record Layout(Slot clazz, Slot slot, boolean isField) {}

  private final Classes classes;
  private final Map<InstanceClass, Layout> layouts = new ConcurrentHashMap<>();

  public ReflectedMembers(Jvm jvm) {
    classes = jvm.classes();
  }

  public GuestMember memberOf(GuestObject fieldOrExecutable) {
    Layout layout = layoutOf(fieldOrExecutable.guestClass());
    GuestObject owner = (GuestObject) layout.clazz.getNonNull(fieldOrExecutable);
    Members members = ((InstanceClass) classes.fromClassObject(owner)).members();
    int index = layout.slot.getInt(fieldOrExecutable);
    return layout.isField ? members.fields().get(index) : members.methods().get(index);
  }

  private Layout layoutOf(InstanceClass type) {
    Layout known = layouts.get(type);
    if (known == null) {
      known =
          new Layout(
              type.slot("clazz"), type.slot("slot"), type.isBootClass("java/lang/reflect/Field"));
      layouts.put(type, known);
    }
    return known;
  }
}
