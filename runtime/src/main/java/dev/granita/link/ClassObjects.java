package dev.granita.link;

import dev.granita.model.Allocation;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Makes the guest's {@code java.lang.Class} objects, with the fields that the VM must set. */
final class ClassObjects {
  private final InstanceClass classClass;
  private final Slot module;
  private final Slot classLoader;
  private final Slot modifiers;
  private final Slot primitive;
  private final Slot componentType;
  private final Slot protectionDomain;
  private final Slot classData;

  /** The objects made before the module system defined {@code java.base}. */
  private final Queue<GuestClass> withoutModule = new ConcurrentLinkedQueue<>();

  ClassObjects(InstanceClass classClass) {
    this.classClass = classClass;
    module = classClass.slot("module");
    classLoader = classClass.slot("classLoader");
    modifiers = classClass.slot("modifiers");
    primitive = classClass.slot("primitive");
    componentType = classClass.slot("componentType");
    protectionDomain = classClass.slot("protectionDomain");
    classData = classClass.slot("classData");
  }

  GuestObject create(GuestClass type) {
    GuestObject object = Allocation.newInstance(classClass);
    PeeredObject.setPeer(object, type);
    classLoader.setObject(object, type.loader().object());
    modifiers.setInt(object, type.modifiers());
    if (type instanceof InstanceClass defined) {
      protectionDomain.setObject(object, defined.origin().protectionDomain());
      classData.setObject(object, defined.origin().classData());
    } else if (type instanceof ArrayClass array) {
      componentType.setObject(object, array.component().classObject());
    } else {
      primitive.setBoolean(object, true);
    }
    if (type.module().isNamed() || classClass.module().isNamed()) {
      module.setObject(object, type.module().object());
    } else {
      withoutModule.add(type);
    }
    return object;
  }

  void assignLateModules() {
    for (GuestClass type = withoutModule.poll(); type != null; type = withoutModule.poll()) {
      module.setObject(type.classObject(), type.module().object());
    }
  }
}
