package dev.granita.natives.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_getField;
import static java.lang.invoke.MethodHandleInfo.REF_getStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeInterface;
import static java.lang.invoke.MethodHandleInfo.REF_invokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_invokeStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;
import static java.lang.invoke.MethodHandleInfo.REF_putField;
import static java.lang.invoke.MethodHandleInfo.REF_putStatic;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMember;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import java.lang.classfile.ClassFile;

/** Reads and fills in the guest's {@code MemberName} objects. */
final class MemberNames {
  private static final int IS_METHOD = 1 << 16;
  private static final int IS_CONSTRUCTOR = 1 << 17;
  private static final int IS_FIELD = 1 << 18;
  private static final int CALLER_SENSITIVE = 1 << 20;
  private static final int TRUSTED_FINAL = 1 << 21;
  private static final int HIDDEN_MEMBER = 1 << 22;
  private static final int KIND_SHIFT = 24;
  private static final int KIND_MASK = 0xf;
  private static final int METHOD_MODIFIERS = 0x1dff;
  private static final int FIELD_MODIFIERS = 0x50df;

  private final Classes classes;
  private final InstanceClass resolvedMethodName;
  private final Slot clazz;
  private final Slot name;
  private final Slot type;
  private final Slot flags;
  private final Slot method;
  private final Slot holder;
  private final Slot resultType;
  private final Slot parameterTypes;

  MemberNames(Classes classes) {
    this.classes = classes;
    InstanceClass memberName = classes.bootClass("java/lang/invoke/MemberName");
    clazz = memberName.slot("clazz");
    name = memberName.slot("name");
    type = memberName.slot("type");
    flags = memberName.slot("flags");
    method = memberName.slot("method");
    resolvedMethodName = classes.bootClass("java/lang/invoke/ResolvedMethodName");
    holder = resolvedMethodName.slot("vmholder");
    InstanceClass methodType = classes.bootClass("java/lang/invoke/MethodType");
    resultType = methodType.slot("rtype");
    parameterTypes = methodType.slot("ptypes");
  }

  /** What an unresolved name asks for. */
  SymbolicMember read(GuestObject self) {
    if (!(clazz.getObject(self) instanceof GuestObject named)
        || !(name.getObject(self) instanceof GuestObject text)
        || !(type.getObject(self) instanceof GuestObject typeObject)) {
      throw Throw.illegalArgument("nothing to resolve");
    }
    return new SymbolicMember(
        referenceKind(self),
        classes.fromClassObject(named),
        classes.strings().toHost(text),
        descriptorOf(typeObject));
  }

  int referenceKind(GuestObject self) {
    return (flags.getInt(self) >>> KIND_SHIFT) & KIND_MASK;
  }

  private String descriptorOf(GuestObject typeObject) {
    if (!resultType.isIn(typeObject)) {
      return typeObject.guestClass().isBootClass("java/lang/String")
          ? classes.strings().toHost(typeObject)
          : classes.fromClassObject(typeObject).descriptor();
    }
    StringBuilder descriptor = new StringBuilder("(");
    for (Object parameter : (Object[]) parameterTypes.getNonNull(typeObject)) {
      descriptor.append(descriptorOf((GuestObject) parameter));
    }
    return descriptor
        .append(')')
        .append(descriptorOf((GuestObject) resultType.getNonNull(typeObject)))
        .toString();
  }

  void bindField(GuestObject self, GuestField field, boolean isSetter) {
    int getter = field.isStatic() ? REF_getStatic : REF_getField;
    int setter = field.isStatic() ? REF_putStatic : REF_putField;
    int bits =
        (field.accessFlags() & FIELD_MODIFIERS)
            | IS_FIELD
            | (field.isTrustedFinal() ? TRUSTED_FINAL : 0);
    bind(self, field, field.owner(), bits, isSetter ? setter : getter);
  }

  /**
   * Binds a method that was found through the class {@code named}. The reference kind becomes the
   * way to call it, which may be more direct than the one that was asked for.
   */
  void bindMethod(GuestObject self, GuestMethod target, GuestClass named, boolean isSpecial) {
    GuestClass declaring = target.owner();
    int kind;
    if (target.isStatic()) {
      kind = REF_invokeStatic;
    } else if (isSpecial || target.isStaticallyBound()) {
      kind = REF_invokeSpecial;
    } else if (declaring.isInterface() && named.isInterface()) {
      kind = REF_invokeInterface;
    } else {
      kind = REF_invokeVirtual;
      // A class stands in for the interface that it inherits the method from.
      declaring = declaring.isInterface() ? named : declaring;
    }
    GuestObject resolved = Allocation.newInstance(resolvedMethodName);
    PeeredObject.setPeer(resolved, target);
    holder.setObject(resolved, target.owner().classObject());
    method.setObject(self, resolved);
    bind(self, target, declaring, flagsOf(target), kind);
  }

  private static int flagsOf(GuestMethod target) {
    int modifiers = target.accessFlags() & METHOD_MODIFIERS;
    if (target.isSignaturePolymorphic()) {
      // The name stands for an instance of the method with one fixed signature.
      modifiers =
          (modifiers & ~ClassFile.ACC_VARARGS) | ClassFile.ACC_FINAL | ClassFile.ACC_SYNTHETIC;
    }
    return modifiers
        | (target.isConstructor() ? IS_CONSTRUCTOR : IS_METHOD)
        | (target.isCallerSensitive() ? CALLER_SENSITIVE : 0)
        | (target.isHidden() ? HIDDEN_MEMBER : 0);
  }

  private void bind(
      GuestObject self, GuestMember member, GuestClass declaring, int bits, int kind) {
    PeeredObject.setPeer(self, member);
    clazz.setObject(self, declaring.classObject());
    flags.setInt(self, bits | (kind << KIND_SHIFT));
  }

  /** Fills in those of the class, the name and the type that are missing. */
  void expand(GuestObject self) {
    GuestMember member = memberOf(self);
    if (clazz.getObject(self) == null) {
      clazz.setObject(self, member.owner().classObject());
    }
    if (name.getObject(self) == null) {
      name.setObject(self, classes.strings().intern(member.name()));
    }
    if (type.getObject(self) == null) {
      type.setObject(
          self,
          member instanceof GuestField field
              ? field.type().classObject()
              : classes.strings().toGuest(member.descriptor()));
    }
  }

  /** The member that a name is bound to. */
  static GuestMember memberOf(GuestObject self) {
    if (PeeredObject.peerOf(self) instanceof GuestMember member) {
      return member;
    }
    throw Throw.internalError("mname not resolved");
  }
}
