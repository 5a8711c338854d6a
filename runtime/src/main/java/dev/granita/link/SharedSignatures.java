package dev.granita.link;

import dev.granita.model.GuestException;
import dev.granita.model.GuestMember;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.MethodSelection;
import dev.granita.model.Throw;

/** Imposes loader constraints where classes of two loaders share a member's descriptor. */
public final class SharedSignatures {
  private final LoaderConstraints constraints;

  SharedSignatures(LoaderConstraints constraints) {
    this.constraints = constraints;
  }

  /** For a member that {@code accessor} has resolved: JVMS 5.4.3.2 to 5.4.3.4. */
  public void checkUse(InstanceClass accessor, GuestMember member) {
    InstanceClass owner = member.owner();
    String disputed = constraints.impose(member.descriptor(), accessor.loader(), owner.loader());
    if (disputed == null) {
      return;
    }
    String what =
        member instanceof GuestMethod method
            ? (owner.isInterface() ? "interface method '" : "method '") + method.describe() + "'"
            : "field \"" + member.name() + "\"";
    throw violation(
        ": when resolving " + what,
        accessor,
        "of the current class",
        owner,
        member instanceof GuestMethod
            ? "for the method's defining class"
            : "for the field's defining class",
        disputed);
  }

  /** For the methods that a class selects in place of those of its supertypes: JVMS 5.4.2. */
  void checkOverrides(InstanceClass type) {
    InstanceClass superclass = type.superclass();
    if (superclass == null || type.isInterface()) {
      return;
    }
    for (GuestMethod method : type.members().methods()) {
      if (isAmbiguous(method)) {
        checkAgainstSupertypes(type, method);
      }
    }
    // The superclass has answered for the interfaces that it has too.
    for (InstanceClass each : type.allInterfaces()) {
      if (!superclass.allInterfaces().contains(each)) {
        for (GuestMethod method : each.members().methods()) {
          if (isAmbiguous(method)) {
            checkInherited(type, method);
          }
        }
      }
    }
  }

  private static boolean isAmbiguous(GuestMethod method) {
    return method.isVirtual() && LoaderConstraints.nextAmbiguousName(method.descriptor(), 0) >= 0;
  }

  private void checkAgainstSupertypes(InstanceClass type, GuestMethod method) {
    for (InstanceClass each = type.superclass(); each != null; each = each.superclass()) {
      checkOverride(type, method, each);
    }
    for (InstanceClass each : type.allInterfaces()) {
      checkOverride(type, method, each);
    }
  }

  private void checkInherited(InstanceClass type, GuestMethod declared) {
    for (InstanceClass each = type; each != null; each = each.superclass()) {
      GuestMethod selected = each.members().method(declared.name(), declared.descriptor());
      if (selected != null && selected.isVirtual()) {
        checkOverride(type, selected, declared.owner());
        return;
      }
    }
    if (!declared.isAbstract()) {
      for (InstanceClass each : type.allInterfaces()) {
        checkOverride(type, declared, each);
      }
    }
  }

  private void checkOverride(InstanceClass type, GuestMethod selected, InstanceClass supertype) {
    InstanceClass owner = selected.owner();
    if (owner.loader() == supertype.loader()) {
      return;
    }
    GuestMethod overridden = supertype.members().method(selected.name(), selected.descriptor());
    if (overridden == null || !MethodSelection.canOverride(selected, overridden)) {
      return;
    }
    String disputed = constraints.impose(selected.descriptor(), owner.loader(), supertype.loader());
    if (disputed != null) {
      throw violation(
          " for class " + type + ": when selecting overriding method '" + selected.describe() + "'",
          owner,
          "of the selected method's type",
          supertype,
          "for its super type",
          disputed);
    }
  }

  private static GuestException violation(
      String occasion,
      InstanceClass first,
      String firstRole,
      InstanceClass second,
      String secondRole,
      String disputed) {
    return Throw.of(
        "java/lang/LinkageError",
        "loader constraint violation%s the class loader %s %s, %s, and the class loader %s %s, %s, have different Class objects for the type %s used in the signature (%s; %s)"
            .formatted(
                occasion,
                Whereabouts.nameOf(first.loader()),
                firstRole,
                first.name(),
                Whereabouts.nameOf(second.loader()),
                secondRole,
                second.name(),
                disputed,
                Whereabouts.withParentLoader(first),
                Whereabouts.withParentLoader(second)));
  }
}
