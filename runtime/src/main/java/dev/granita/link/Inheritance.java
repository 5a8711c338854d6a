package dev.granita.link;

import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.MethodSelection;
import dev.granita.model.Throw;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;

/** What a new class owes its supertypes, and what it changes for them. */
final class Inheritance {
  private Inheritance() {}

  static void checkSupertypes(InstanceClass type) {
    InstanceClass superclass = type.superclass();
    if (superclass != null) {
      if (superclass.isInterface()) {
        throw Throw.incompatibleClassChange(
            "class " + type + " has interface " + superclass + " as super class");
      } else if (superclass.isFinal()) {
        throw Throw.incompatibleClassChange(
            "class " + type + " cannot inherit from final class " + superclass);
      }
      checkPermitted(type, superclass, "inherit from sealed class ");
      AccessControl.checkSupertype(type, superclass);
    }
    for (InstanceClass each : type.interfaces()) {
      if (!each.isInterface()) {
        throw Throw.incompatibleClassChange(
            "class "
                + type
                + " can not "
                + (type.isInterface() ? "extend " : "implement ")
                + each
                + ", because it is not an interface ("
                + Whereabouts.of(each)
                + ")");
      }
      checkPermitted(
          type,
          each,
          type.isInterface() ? "extend sealed interface " : "implement sealed interface ");
      AccessControl.checkSupertype(type, each);
    }
  }

  private static void checkPermitted(InstanceClass type, InstanceClass supertype, String relation) {
    var permitted = supertype.model().findAttribute(Attributes.permittedSubclasses());
    if (permitted.isPresent()
        && !(type.module() == supertype.module()
            && ((type.accessFlags() & ClassFile.ACC_PUBLIC) != 0 || type.isInSamePackage(supertype))
            && AccessControl.lists(permitted.get().permittedSubclasses(), type))) {
      throw Throw.incompatibleClassChange("class " + type + " cannot " + relation + supertype);
    }
  }

  /** Invalidates the code that took an overridden method for the only one, before any instance. */
  static void markOverrides(InstanceClass type) {
    for (GuestMethod method : type.members().methods()) {
      for (InstanceClass ancestor = type.superclass();
          ancestor != null && method.isVirtual();
          ancestor = ancestor.superclass()) {
        GuestMethod inherited = ancestor.members().method(method.name(), method.descriptor());
        if (inherited != null && MethodSelection.canOverride(method, inherited)) {
          if (inherited.isFinal()) {
            throw Throw.incompatibleClassChange(
                "class " + type + " overrides final method " + inherited + inherited.descriptor());
          } else if (!type.isInterface()) {
            inherited.markOverridden();
          }
        }
      }
    }
  }
}
