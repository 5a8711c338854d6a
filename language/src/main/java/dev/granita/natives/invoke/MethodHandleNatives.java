package dev.granita.natives.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_invokeInterface;
import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;

import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.link.SharedSignatures;
import dev.granita.memory.Offsets;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMember;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.reflect.ReflectedMembers;
import dev.granita.vm.Jvm;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves the members that method handles refer to. */
@Natives("java/lang/invoke/MethodHandleNatives")
final class MethodHandleNatives {
  /** HotSpot's table index of a method that needs no dispatch. */
  private static final long NOT_DISPATCHED = -2;

  private final Classes classes;
  private final MemberNames names;
  private final SharedSignatures signatures;
  private final ReflectedMembers reflected;
  private final Slot callSiteTarget;

  MethodHandleNatives(Jvm jvm) {
    classes = jvm.classes();
    signatures = jvm.classes().signatures();
    names = new MemberNames(classes);
    reflected = new ReflectedMembers(jvm);
    callSiteTarget = classes.bootClass("java/lang/invoke/CallSite").slot("target");
  }

  /** The name of a signature-polymorphic method stays empty, which the JDK tests for. */
  @Native
  void init(GuestObject self, GuestObject fieldOrExecutable) {
    GuestMember member = reflected.memberOf(fieldOrExecutable);
    if (member instanceof GuestField field) {
      names.bindField(self, field, false);
    } else if (member instanceof GuestMethod method && !method.isSignaturePolymorphic()) {
      names.bindMethod(self, method, method.owner(), false);
    }
  }

  @Native
  void expand(GuestObject self) {
    names.expand(self);
  }

  @Native
  @Nullable GuestObject resolve(
      GuestObject self, @Nullable GuestClass caller, int lookupMode, boolean isSpeculative) {
    if (PeeredObject.peerOf(self) instanceof GuestMethod) {
      return self;
    }
    SymbolicMember wanted = names.read(self);
    if (wanted.named() instanceof InstanceClass named) {
      named.link();
    }
    try {
      GuestMember member = wanted.isField() ? wanted.resolveField() : wanted.resolveMethod(caller);
      if (caller instanceof InstanceClass accessor && (lookupMode & Lookup.UNCONDITIONAL) == 0) {
        signatures.checkUse(accessor, member);
      }
      if (member instanceof GuestMethod method) {
        names.bindMethod(self, method, wanted.named(), wanted.isSpecial());
      } else {
        names.bindField(self, (GuestField) member, wanted.isSetter());
      }
      return self;
    } catch (GuestException e) {
      if (isSpeculative && e.is("java/lang/LinkageError")) {
        return null;
      }
      throw e;
    }
  }

  @Native
  static long objectFieldOffset(GuestObject self) {
    return Offsets.of(fieldOf(self, false));
  }

  @Native
  static long staticFieldOffset(GuestObject self) {
    return Offsets.of(fieldOf(self, true));
  }

  @Native
  static GuestClass staticFieldBase(GuestObject self) {
    return fieldOf(self, true).owner();
  }

  private static GuestField fieldOf(GuestObject self, boolean isStatic) {
    if (MemberNames.memberOf(self) instanceof GuestField field && field.isStatic() == isStatic) {
      return field;
    }
    throw Throw.internalError(isStatic ? "static field required" : "non-static field required");
  }

  /** For the JDK's assertions: where the member is, and what holds it. */
  @Native
  Object[] getMemberVMInfo(GuestObject self) {
    GuestMember member = MemberNames.memberOf(self);
    if (member instanceof GuestField field) {
      return vmInfo(Offsets.of(field), field.owner().classObject());
    }
    int kind = names.referenceKind(self);
    boolean isDispatched = kind == REF_invokeVirtual || kind == REF_invokeInterface;
    return vmInfo(isDispatched ? member.index() : NOT_DISPATCHED, self);
  }

  private Object[] vmInfo(long index, GuestObject target) {
    return new Object[] {Objects.requireNonNull(classes.boxes().box(Kind.LONG, index)), target};
  }

  /** For the JDK's assertions. Like a product build of HotSpot, this lists no constants. */
  @Native
  static int getNamedCon(int which, Object[] name) {
    return 0;
  }

  @Native(name = {"setCallSiteTargetNormal", "setCallSiteTargetVolatile"})
  void setCallSiteTarget(GuestObject site, GuestObject target) {
    VarHandle.releaseFence();
    callSiteTarget.setObject(site, target);
    VarHandle.fullFence();
  }
}
