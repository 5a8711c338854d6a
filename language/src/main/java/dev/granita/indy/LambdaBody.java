package dev.granita.indy;

import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.invoke.MethodHandleInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The method that a lambda or a method reference calls.
 *
 * @param type the type of its method handle: a receiver comes first, a constructor has a result
 */
record LambdaBody(Opcode opcode, InstanceClass named, GuestMethod method, CallType type) {
  /** Resolves the handle's method. Null if a nestmate of the caller cannot call it directly. */
  static @Nullable LambdaBody resolve(Site site, MethodHandleEntry handle) {
    MemberRefEntry reference = handle.reference();
    InstanceClass caller = site.caller();
    if (reference instanceof FieldRefEntry
        || !(caller.constants().classAt(reference.owner().index())
            instanceof InstanceClass named)) {
      return null;
    }
    CallType declared = site.resolve(reference.type());
    GuestMethod method = caller.constants().methodAt(reference.index());
    if (!fitsKind(handle.kind(), caller, named, method)
        || method.isSignaturePolymorphic()
        || (method.isProtected() && !caller.isInSamePackage(method.owner()))) {
      return null;
    } else if (method.isStatic()) {
      return new LambdaBody(Opcode.INVOKESTATIC, named, method, declared);
    } else if (method.isConstructor()) {
      return new LambdaBody(
          Opcode.INVOKESPECIAL, named, method, new CallType(declared.parameters(), named));
    }
    List<GuestClass> parameters = new ArrayList<>(declared.parameters());
    parameters.addFirst(named);
    return new LambdaBody(
        named.isInterface() ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL,
        named,
        method,
        new CallType(parameters, declared.result()));
  }

  private static boolean fitsKind(
      int kind, InstanceClass caller, InstanceClass named, GuestMethod method) {
    if (method.name().startsWith("<")) {
      return kind == MethodHandleInfo.REF_newInvokeSpecial && method.isConstructor();
    } else if (method.isStatic()) {
      return kind == MethodHandleInfo.REF_invokeStatic;
    } else if (kind == MethodHandleInfo.REF_invokeSpecial) {
      return method.isPrivate() && named == caller && method.owner() == caller;
    }
    return kind
        == (named.isInterface()
            ? MethodHandleInfo.REF_invokeInterface
            : MethodHandleInfo.REF_invokeVirtual);
  }

  boolean hasReceiver() {
    return !method.isStatic() && !method.isConstructor();
  }

  void emitBeforeArguments(CodeBuilder code) {
    if (method.isConstructor()) {
      code.new_(CallType.symbolOf(named)).dup();
    }
  }

  void emitCall(CodeBuilder code) {
    code.invoke(
        opcode,
        CallType.symbolOf(named),
        method.name(),
        method.model().methodTypeSymbol(),
        named.isInterface());
  }
}
