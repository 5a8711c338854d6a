package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.RecordComponentInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a class declares: its members, its generic signature and its annotations. */
@Natives("java/lang/Class")
final class ClassMemberNatives {
  private final Classes classes;

  ClassMemberNatives(Jvm jvm) {
    classes = jvm.classes();
  }

  @Native
  Object[] getDeclaredFields0(GuestClass type, boolean publicOnly) {
    List<GuestObject> fields = new ArrayList<>();
    if (type instanceof InstanceClass owner) {
      MemberObjects objects = new MemberObjects(classes, owner.link());
      for (GuestField field : owner.members().fields()) {
        if (field.isPublic() || !publicOnly) {
          fields.add(objects.field(field));
        }
      }
    }
    return Allocation.arrayOf(classes.bootClass("java/lang/reflect/Field"), fields);
  }

  @Native
  Object[] getDeclaredMethods0(GuestClass type, boolean publicOnly) {
    return Allocation.arrayOf(
        classes.bootClass("java/lang/reflect/Method"), executables(type, publicOnly, false));
  }

  @Native
  Object[] getDeclaredConstructors0(GuestClass type, boolean publicOnly) {
    return Allocation.arrayOf(
        classes.bootClass("java/lang/reflect/Constructor"), executables(type, publicOnly, true));
  }

  private List<GuestObject> executables(GuestClass type, boolean publicOnly, boolean constructors) {
    List<GuestObject> executables = new ArrayList<>();
    if (type instanceof InstanceClass owner) {
      MemberObjects objects = new MemberObjects(classes, owner.link());
      for (GuestMethod method : owner.members().methods()) {
        boolean isWanted = constructors ? method.isConstructor() : !method.name().startsWith("<");
        if (isWanted && (method.isPublic() || !publicOnly)) {
          executables.add(objects.executable(method));
        }
      }
    }
    return executables;
  }

  @Native
  Object @Nullable [] getRecordComponents0(GuestClass type) {
    if (!(type instanceof InstanceClass owner && owner.isRecord())) {
      return null;
    }
    MemberObjects objects = new MemberObjects(classes, owner);
    List<GuestObject> components = new ArrayList<>();
    for (RecordComponentInfo info :
        owner.model().findAttribute(Attributes.record()).orElseThrow().components()) {
      components.add(objects.recordComponent(info, components.size()));
    }
    return Allocation.arrayOf(classes.bootClass("java/lang/reflect/RecordComponent"), components);
  }

  @Native
  @Nullable GuestObject getGenericSignature0(GuestClass type) {
    return type instanceof InstanceClass owner
        ? MemberObjects.genericSignature(classes, owner.model())
        : null;
  }

  @Native
  static byte @Nullable [] getRawAnnotations(GuestClass type) {
    return rawAttribute(type, RawAttributes.ANNOTATIONS);
  }

  @Native
  static byte @Nullable [] getRawTypeAnnotations(GuestClass type) {
    return rawAttribute(type, RawAttributes.TYPE_ANNOTATIONS);
  }

  private static byte @Nullable [] rawAttribute(GuestClass type, String name) {
    return type instanceof InstanceClass owner ? new RawAttributes(owner).ofClass(name) : null;
  }

  /** The pool's handle, which its natives get back, is the class object. */
  @Native
  @Nullable GuestObject getConstantPool(GuestClass type) {
    if (!(type instanceof InstanceClass)) {
      return null;
    }
    InstanceClass poolClass = classes.bootClass("jdk/internal/reflect/ConstantPool").initialize();
    GuestObject pool = Allocation.newInstance(poolClass);
    poolClass.slot("constantPoolOop").setObject(pool, type.classObject());
    return pool;
  }
}
