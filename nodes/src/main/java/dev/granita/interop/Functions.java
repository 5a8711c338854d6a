package dev.granita.interop;

import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.Members;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the one abstract method of functional interfaces: JLS 9.8. */
final class Functions {
  private Functions() {}

  /** What executing an instance calls: it is a lambda, or its interface is marked functional. */
  static @Nullable GuestMethod methodOf(InstanceClass type) {
    boolean isLambda = type.isHidden() && (type.accessFlags() & ClassFile.ACC_SYNTHETIC) != 0;
    for (InstanceClass each : type.allInterfaces()) {
      GuestMethod method = isLambda || isMarked(each) ? onlyAbstractMethod(each) : null;
      if (method != null) {
        return method;
      }
    }
    return null;
  }

  private static boolean isMarked(InstanceClass type) {
    var attribute = type.model().findAttribute(Attributes.runtimeVisibleAnnotations());
    try {
      return attribute.isPresent()
          && attribute.get().annotations().stream()
              .anyMatch(each -> each.className().equalsString("Ljava/lang/FunctionalInterface;"));
    } catch (IllegalArgumentException _) {
      // A VM does not check annotations.
      return false;
    }
  }

  /** Of methods that differ only by erasure, this gives the most specific. */
  static @Nullable GuestMethod onlyAbstractMethod(InstanceClass anInterface) {
    GuestMethod only = null;
    for (GuestMethod method : instanceMethods(anInterface)) {
      if (!method.isAbstract()) {
        continue;
      }
      if (only == null) {
        only = method;
      } else if (!only.name().equals(method.name())
          || only.owner() == method.owner()
          || only.signature().parameterCount() != method.signature().parameterCount()) {
        return null;
      }
    }
    return only;
  }

  /** The methods that an interface declares or inherits, except for those of {@code Object}. */
  static Collection<GuestMethod> instanceMethods(InstanceClass anInterface) {
    Members ofObject = Objects.requireNonNull(anInterface.superclass()).members();
    List<InstanceClass> owners = new ArrayList<>(List.of(anInterface));
    owners.addAll(anInterface.allInterfaces());
    Map<String, GuestMethod> methods = new LinkedHashMap<>();
    for (InstanceClass owner : owners) {
      for (GuestMethod method : owner.members().methods()) {
        GuestMethod universal = ofObject.method(method.name(), method.descriptor());
        if (method.isVirtual() && (universal == null || !universal.isPublic())) {
          methods.merge(
              method.name() + method.descriptor(),
              method,
              (first, later) -> later.owner().isSubtypeOf(first.owner()) ? later : first);
        }
      }
    }
    return methods.values();
  }
}
