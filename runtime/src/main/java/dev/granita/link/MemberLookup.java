package dev.granita.link;

import dev.granita.classfile.Signature;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.MethodSelection;
import dev.granita.model.Throw;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the field or method that a symbolic reference names: JVMS 5.4.3.2 to 5.4.3.4. */
public final class MemberLookup {
  private MemberLookup() {}

  /** The field, or a {@code NoSuchFieldError}. */
  public static GuestField field(GuestClass named, String name, String descriptor) {
    GuestField field =
        named instanceof InstanceClass type ? findField(type, name, descriptor) : null;
    if (field == null) {
      throw Throw.of(
          "java/lang/NoSuchFieldError",
          "Class "
              + named
              + " does not have member field '"
              + Signature.sourceName(descriptor)
              + " "
              + name
              + "'");
    }
    return field;
  }

  static @Nullable GuestField findField(InstanceClass type, String name, String descriptor) {
    GuestField field = type.members().field(name, descriptor);
    for (int i = 0; field == null && i < type.interfaces().size(); i++) {
      field = findField(type.interfaces().get(i), name, descriptor);
    }
    InstanceClass superclass = type.superclass();
    return field != null || superclass == null ? field : findField(superclass, name, descriptor);
  }

  /** The method of a class or of an interface, or a {@code NoSuchMethodError}. */
  public static GuestMethod method(GuestClass named, String name, String descriptor) {
    GuestMethod method =
        findMethod(
            named instanceof InstanceClass type ? type : named.superclass(), name, descriptor);
    if (method == null || (method.isConstructor() && method.owner() != named)) {
      throw Throw.of(
          "java/lang/NoSuchMethodError",
          "'" + Signature.parse(descriptor).describe(named + "." + name) + "'");
    }
    return method;
  }

  /** The error for a reference that takes a class for an interface, or the reverse. */
  public static GuestException wrongKindOfClass(GuestClass named) {
    return Throw.incompatibleClassChange(
        named.isInterface()
            ? "Found interface " + named + ", but class was expected"
            : "Found class " + named + ", but interface was expected");
  }

  static @Nullable GuestMethod findMethod(
      @Nullable InstanceClass start, String name, String descriptor) {
    for (InstanceClass type = start; type != null; type = type.superclass()) {
      GuestMethod method = type.members().onlyMethod(name);
      if (method == null || !method.isSignaturePolymorphic()) {
        method = type.members().method(name, descriptor);
      }
      // An interface has only the public instance methods of Object.
      if (method != null
          && (type == start
              || !Objects.requireNonNull(start).isInterface()
              || (method.isPublic() && !method.isStatic()))) {
        return method;
      }
    }
    GuestMethod inherited = null;
    for (GuestMethod candidate :
        start == null
            ? List.<GuestMethod>of()
            : MethodSelection.maximallySpecific(start, name, descriptor)) {
      if (inherited == null || inherited.isAbstract()) {
        inherited = candidate;
      }
    }
    return inherited;
  }

  /** The method that {@code invokespecial} in {@code caller} runs. */
  public static GuestMethod special(InstanceClass caller, GuestClass named, GuestMethod resolved) {
    GuestMethod selected = resolved;
    InstanceClass superclass = caller.superclass();
    if (!resolved.isConstructor()
        && !named.isInterface()
        && superclass != null
        && superclass.isSubtypeOf(named)) {
      selected = method(superclass, resolved.name(), resolved.descriptor());
      while (selected.isStatic()) {
        InstanceClass above = Objects.requireNonNull(selected.owner().superclass());
        selected =
            Objects.requireNonNullElse(
                findMethod(above, resolved.name(), resolved.descriptor()), resolved);
      }
      named = superclass;
    }
    if (selected.owner().isInterface()
        && selected.owner() != named
        && named instanceof InstanceClass type) {
      selected =
          Objects.requireNonNullElse(MethodSelection.defaultMethod(type, selected), selected);
    }
    if (selected.isAbstract()) {
      throw Throw.abstractMethod("'" + selected.describe() + "'");
    }
    return selected;
  }
}
