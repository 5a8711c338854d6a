package dev.granita.natives.reflect;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.RecordComponentInfo;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the guest's reflective objects for the members of one class. */
final class MemberObjects {
  private static final String FIELD_CONSTRUCTOR =
      "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/Class;IZILjava/lang/String;[B)V";
  private static final String METHOD_CONSTRUCTOR =
      "(Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/Class;Ljava/lang/Class;"
          + "[Ljava/lang/Class;IILjava/lang/String;[B[B[B)V";
  private static final String CONSTRUCTOR_CONSTRUCTOR =
      "(Ljava/lang/Class;[Ljava/lang/Class;[Ljava/lang/Class;IILjava/lang/String;[B[B)V";
  private static final String PARAMETER_ANNOTATIONS =
      Attributes.NAME_RUNTIME_VISIBLE_PARAMETER_ANNOTATIONS;

  // The flags that JVMS 4.5 and 4.6 assign.
  private static final int FIELD_FLAGS = 0x50df;
  private static final int METHOD_FLAGS = 0x1dff;

  private final Classes classes;
  private final InstanceClass owner;
  private final RawAttributes raw;

  MemberObjects(Classes classes, InstanceClass owner) {
    this.classes = classes;
    this.owner = owner;
    this.raw = new RawAttributes(owner);
  }

  GuestObject field(GuestField field) {
    return Allocation.construct(
        classes.bootClass("java/lang/reflect/Field"),
        FIELD_CONSTRUCTOR,
        owner.classObject(),
        classes.strings().intern(field.name()),
        field.type().classObject(),
        field.accessFlags() & FIELD_FLAGS,
        field.isTrustedFinal() ? 1 : 0,
        field.index(),
        genericSignature(classes, field.model()),
        raw.ofMember(field, RawAttributes.ANNOTATIONS));
  }

  /** A {@code Constructor} or a {@code Method}. */
  GuestObject executable(GuestMethod method) {
    return method.isConstructor() ? constructor(method) : method(method);
  }

  private GuestObject method(GuestMethod method) {
    return Allocation.construct(
        classes.bootClass("java/lang/reflect/Method"),
        METHOD_CONSTRUCTOR,
        owner.classObject(),
        classes.strings().intern(method.name()),
        parameterTypes(method),
        owner.constants().typeOf(method.signature().result()).classObject(),
        exceptionTypes(method),
        method.accessFlags() & METHOD_FLAGS,
        method.index(),
        genericSignature(classes, method.model()),
        raw.ofMember(method, RawAttributes.ANNOTATIONS),
        raw.ofMember(method, PARAMETER_ANNOTATIONS),
        raw.ofMember(method, Attributes.NAME_ANNOTATION_DEFAULT));
  }

  private GuestObject constructor(GuestMethod method) {
    return Allocation.construct(
        classes.bootClass("java/lang/reflect/Constructor"),
        CONSTRUCTOR_CONSTRUCTOR,
        owner.classObject(),
        parameterTypes(method),
        exceptionTypes(method),
        method.accessFlags() & METHOD_FLAGS,
        method.index(),
        genericSignature(classes, method.model()),
        raw.ofMember(method, RawAttributes.ANNOTATIONS),
        raw.ofMember(method, PARAMETER_ANNOTATIONS));
  }

  GuestObject recordComponent(RecordComponentInfo info, int index) {
    InstanceClass type = classes.bootClass("java/lang/reflect/RecordComponent").initialize();
    String name = info.name().stringValue();
    String descriptor = info.descriptor().stringValue();
    GuestMethod accessor = owner.members().method(name, "()" + descriptor);
    GuestObject component = Allocation.newInstance(type);
    type.slot("clazz").setObject(component, owner.classObject());
    type.slot("name").setObject(component, classes.strings().intern(name));
    type.slot("type").setObject(component, owner.constants().typeOf(descriptor).classObject());
    type.slot("accessor").setObject(component, accessor == null ? null : method(accessor));
    type.slot("signature").setObject(component, genericSignature(classes, info));
    type.slot("annotations")
        .setObject(component, raw.ofRecordComponent(index, RawAttributes.ANNOTATIONS));
    type.slot("typeAnnotations")
        .setObject(component, raw.ofRecordComponent(index, RawAttributes.TYPE_ANNOTATIONS));
    return component;
  }

  static @Nullable GuestObject genericSignature(Classes classes, AttributedElement element) {
    var attribute = element.findAttribute(Attributes.signature());
    return attribute.isEmpty()
        ? null
        : classes.strings().toGuest(attribute.get().signature().stringValue());
  }

  private Object[] parameterTypes(GuestMethod method) {
    List<GuestClass> types = new ArrayList<>();
    for (String descriptor : method.signature().parameters()) {
      types.add(owner.constants().typeOf(descriptor));
    }
    return ClassArrays.of(classes, types);
  }

  private Object[] exceptionTypes(GuestMethod method) {
    List<GuestClass> types = new ArrayList<>();
    var attribute = method.model().findAttribute(Attributes.exceptions());
    if (attribute.isPresent()) {
      for (ClassEntry entry : attribute.get().exceptions()) {
        types.add(owner.constants().classAt(entry.index()));
      }
    }
    return ClassArrays.of(classes, types);
  }
}
