package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.EnclosingMethodAttribute;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The classes around a class: its outer and inner ones, its nest and its permitted subclasses. */
@Natives("java/lang/Class")
final class ClassNestingNatives {
  private final Classes classes;

  ClassNestingNatives(Jvm jvm) {
    classes = jvm.classes();
  }

  @Native
  @Nullable Object @Nullable [] getEnclosingMethod0(GuestClass type) {
    if (!(type instanceof InstanceClass local)) {
      return null;
    }
    EnclosingMethodAttribute enclosing =
        local.model().findAttribute(Attributes.enclosingMethod()).orElse(null);
    if (enclosing == null) {
      return null;
    }
    @Nullable Object[] info = new Object[3];
    info[0] = local.constants().classAt(enclosing.enclosingClass().index()).classObject();
    var method = enclosing.enclosingMethod();
    if (method.isPresent()) {
      info[1] = classes.strings().intern(method.get().name().stringValue());
      info[2] = classes.strings().intern(method.get().type().stringValue());
    }
    return info;
  }

  @Native
  static @Nullable GuestClass getDeclaringClass0(GuestClass type) {
    if (!(type instanceof InstanceClass inner)) {
      return null;
    }
    InnerClassInfo entry = inner.asInnerClass();
    if (entry == null || entry.outerClass().isEmpty()) {
      return null;
    }
    GuestClass outer = inner.constants().classAt(entry.outerClass().get().index());
    checkListed(outer, inner);
    return outer;
  }

  private static void checkListed(GuestClass outer, GuestClass inner) {
    for (InnerClassInfo entry : innerClassesOf(outer)) {
      if (entry.innerClass().name().equalsString(inner.name())) {
        return;
      }
    }
    throw Throw.incompatibleClassChange(
        outer + " and " + inner + " disagree on InnerClasses attribute");
  }

  private static List<InnerClassInfo> innerClassesOf(GuestClass type) {
    if (type instanceof InstanceClass defined) {
      var attribute = defined.model().findAttribute(Attributes.innerClasses());
      if (attribute.isPresent()) {
        return attribute.get().classes();
      }
    }
    return List.of();
  }

  @Native
  @Nullable GuestObject getSimpleBinaryName0(GuestClass type) {
    InnerClassInfo entry = type instanceof InstanceClass inner ? inner.asInnerClass() : null;
    return entry == null || entry.innerName().isEmpty()
        ? null
        : classes.strings().intern(entry.innerName().get().stringValue());
  }

  @Native
  Object[] getDeclaredClasses0(GuestClass type) {
    List<GuestClass> declared = new ArrayList<>();
    if (type instanceof InstanceClass outer) {
      for (InnerClassInfo entry : innerClassesOf(outer)) {
        if (entry.outerClass().isPresent()
            && entry.outerClass().get().name().equalsString(outer.name())) {
          declared.add(outer.constants().classAt(entry.innerClass().index()));
        }
      }
    }
    return ClassArrays.of(classes, declared);
  }

  @Native
  static GuestClass getNestHost0(GuestClass type) {
    return type instanceof InstanceClass member ? member.nestHost() : type;
  }

  @Native
  Object[] getNestMembers0(GuestClass type) {
    InstanceClass host = ((InstanceClass) type).nestHost();
    List<InstanceClass> nest = new ArrayList<>();
    nest.add(host);
    var attribute = host.model().findAttribute(Attributes.nestMembers());
    if (attribute.isPresent()) {
      for (InstanceClass member : resolvable(host, attribute.get().nestMembers())) {
        if (member.nestHost() == host) {
          nest.add(member);
        }
      }
    }
    return ClassArrays.of(classes, nest);
  }

  @Native
  Object @Nullable [] getPermittedSubclasses0(GuestClass type) {
    if (type instanceof InstanceClass defined) {
      var attribute = defined.model().findAttribute(Attributes.permittedSubclasses());
      if (attribute.isPresent()) {
        return ClassArrays.of(classes, resolvable(defined, attribute.get().permittedSubclasses()));
      }
    }
    return null;
  }

  private static List<InstanceClass> resolvable(InstanceClass owner, List<ClassEntry> entries) {
    List<InstanceClass> resolved = new ArrayList<>();
    for (ClassEntry entry : entries) {
      try {
        if (owner.constants().classAt(entry.index()) instanceof InstanceClass type) {
          resolved.add(type);
        }
      } catch (GuestException e) {
        if (e.is("java/lang/VirtualMachineError")) {
          throw e;
        }
      }
    }
    return resolved;
  }
}
