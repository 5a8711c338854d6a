package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestObject;
import java.util.ArrayList;
import java.util.List;

/** Makes the guest's {@code Class[]}. */
final class ClassArrays {
  private ClassArrays() {}

  static Object[] of(Classes classes, List<? extends GuestClass> types) {
    List<GuestObject> objects = new ArrayList<>(types.size());
    for (GuestClass type : types) {
      objects.add(type.classObject());
    }
    return Allocation.arrayOf(classes.bootClass("java/lang/Class"), objects);
  }
}
