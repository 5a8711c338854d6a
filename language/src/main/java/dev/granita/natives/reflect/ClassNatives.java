package dev.granita.natives.reflect;

import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PrimitiveClass;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.classfile.ClassFile;
import org.jspecify.annotations.Nullable;

/** A class's name, supertypes and flags. */
@Natives("java/lang/Class")
final class ClassNatives {
  private static final int WRITTEN_FLAGS = 0x7fff;

  private final Classes classes;
  private final AssertionFlags assertions;
  private final Slot name;

  ClassNatives(Jvm jvm) {
    classes = jvm.classes();
    assertions = new AssertionFlags(jvm.settings().assertions());
    name = classes.bootClass("java/lang/Class").slot("name");
  }

  @Native
  GuestClass forName0(
      String javaName, boolean initialize, @Nullable GuestObject loader, @Nullable Object caller) {
    String internalName = javaName.replace('.', '/');
    boolean hasSlash = javaName.indexOf('/') >= 0;
    GuestClass type =
        hasSlash || javaName.isEmpty()
            ? null
            : classes.loading().find(classes.loaderOf(loader), internalName);
    if (type == null) {
      throw Throw.of("java/lang/ClassNotFoundException", hasSlash ? javaName : internalName);
    }
    if (initialize && type instanceof InstanceClass defined) {
      defined.initialization().ensureOrFreeze();
    }
    return type;
  }

  @Native
  GuestClass getPrimitiveClass(String keyword) {
    for (Kind kind : Kind.values()) {
      if (kind != Kind.REFERENCE && kind.hostClass().getName().equals(keyword)) {
        return classes.primitive(kind);
      }
    }
    throw Throw.of("java/lang/ClassNotFoundException", keyword);
  }

  @Native
  boolean isInstance(GuestClass type, @Nullable Object object) {
    return object != null && classes.classOf(object).isSubtypeOf(type);
  }

  @Native
  static boolean isAssignableFrom(GuestClass type, GuestClass other) {
    return other.isSubtypeOf(type);
  }

  @Native
  GuestObject initClassName(GuestClass type) {
    GuestObject interned = classes.strings().intern(type.javaName());
    name.setObject(type.classObject(), interned);
    return interned;
  }

  @Native
  static @Nullable GuestClass getSuperclass(GuestClass type) {
    return type.isInterface() ? null : type.superclass();
  }

  @Native
  Object[] getInterfaces0(GuestClass type) {
    return ClassArrays.of(classes, type.interfaces());
  }

  @Native(leaf = true)
  static boolean isHidden(GuestClass type) {
    return type instanceof InstanceClass defined && defined.isHidden();
  }

  @Native
  static boolean isRecord0(GuestClass type) {
    return type instanceof InstanceClass defined && defined.isRecord();
  }

  @Native
  boolean desiredAssertionStatus0(GuestClass type) {
    return type instanceof InstanceClass defined && assertions.areEnabledIn(defined);
  }

  @Native
  static int getClassFileVersion0(GuestClass type) {
    return type instanceof InstanceClass defined
        ? (defined.model().minorVersion() << 16) | defined.model().majorVersion()
        : ClassFile.JAVA_25_VERSION;
  }

  @Native
  static int getClassAccessFlagsRaw0(GuestClass type) {
    return switch (type) {
      case InstanceClass defined -> defined.accessFlags() & WRITTEN_FLAGS;
      case PrimitiveClass primitive -> primitive.modifiers();
      case ArrayClass _ -> 0;
    };
  }
}
