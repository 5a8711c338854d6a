package dev.granita.natives.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_invokeInterface;
import static java.lang.invoke.MethodHandleInfo.REF_invokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_invokeStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;
import static java.lang.invoke.MethodHandleInfo.REF_newInvokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_putField;
import static java.lang.invoke.MethodHandleInfo.REF_putStatic;

import dev.granita.classfile.Kind;
import dev.granita.link.AccessControl;
import dev.granita.link.MemberLookup;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import org.jspecify.annotations.Nullable;

/** The field or method that an unresolved {@code MemberName} asks for. */
record SymbolicMember(int kind, GuestClass named, String name, String descriptor) {
  boolean isField() {
    return kind <= REF_putStatic;
  }

  boolean isSetter() {
    return kind == REF_putField || kind == REF_putStatic;
  }

  boolean isSpecial() {
    return kind == REF_invokeSpecial || kind == REF_newInvokeSpecial;
  }

  /** The JDK itself checks the access to a field, and whether it is static. */
  GuestField resolveField() {
    if (named.kind() != Kind.REFERENCE) {
      throw Throw.of("java/lang/NoSuchFieldError", "field resolution failed");
    }
    return MemberLookup.field(named, name, descriptor);
  }

  /** Resolves as the instruction of this kind would, with no access check for a null caller. */
  GuestMethod resolveMethod(@Nullable GuestClass caller) {
    if (named.kind() != Kind.REFERENCE || name.equals("<clinit>")) {
      throw resolutionFailed();
    }
    if (kind == (named.isInterface() ? REF_invokeVirtual : REF_invokeInterface)) {
      throw MemberLookup.wrongKindOfClass(named);
    }
    GuestMethod method = MemberLookup.method(named, name, descriptor);
    if (method.isSignaturePolymorphic() && method.isPublic()) {
      // The JDK links these itself. Only invokeBasic and the linkTo methods are the VM's.
      throw resolutionFailed();
    }
    if (caller instanceof InstanceClass accessor) {
      AccessControl.checkMember(accessor, named, method);
    }
    if (method.isStatic() != (kind == REF_invokeStatic)) {
      throw Throw.incompatibleClassChange(expectation() + " '" + method.describe() + "'");
    }
    // For a call to a superclass, the JDK has chosen the class where the search starts.
    return kind == REF_invokeSpecial && named instanceof InstanceClass start
        ? MemberLookup.special(start, start, method)
        : method;
  }

  private String expectation() {
    return switch (kind) {
      case REF_invokeStatic -> "Expected static method";
      case REF_invokeVirtual -> "Expecting non-static method";
      default -> "Expected instance not static method";
    };
  }

  private static GuestException resolutionFailed() {
    return Throw.of("java/lang/NoSuchMethodError", "method resolution failed");
  }
}
