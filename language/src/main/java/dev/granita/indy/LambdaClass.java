package dev.granita.indy;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.LinkedCall;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.MethodTypeEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code LambdaMetafactory.metafactory}: a class whose fields are the captured values. */
final class LambdaClass extends SiteClass {
  private final String methodName;
  private final CallType erased;
  private final CallType instantiated;
  private final LambdaBody body;

  private LambdaClass(
      Site site, CallType type, CallType erased, LambdaBody body, CallType instantiated) {
    super(site.classes(), site.caller(), "$$Lambda", type);
    this.methodName = site.name();
    this.erased = erased;
    this.body = body;
    this.instantiated = instantiated;
  }

  static @Nullable LinkedCall link(Site site) {
    List<LoadableConstantEntry> arguments = site.arguments();
    if (site.caller().isHidden()
        || site.name().startsWith("<")
        || arguments.size() != 3
        || !(arguments.get(0) instanceof MethodTypeEntry erasedEntry)
        || !(arguments.get(1) instanceof MethodHandleEntry handle)
        || !(arguments.get(2) instanceof MethodTypeEntry instantiatedEntry)) {
      return null;
    }
    CallType type = site.resolveType();
    CallType erased = site.resolve(erasedEntry.descriptor());
    LambdaBody body = LambdaBody.resolve(site, handle);
    if (body == null) {
      return null;
    }
    LambdaClass lambda =
        new LambdaClass(site, type, erased, body, site.resolve(instantiatedEntry.descriptor()));
    if (!lambda.isValid(site.classes())) {
      return null;
    }
    return type.arity() == 0
        ? new LinkedCall(null, Allocation.newInstance(lambda.define().initialize()))
        : lambda.toCall();
  }

  private boolean isValid(Classes classes) {
    CallType called = body.type();
    int captured = type.arity();
    if (!type.result().isInterface()
        || instantiated.arity() != erased.arity()
        || called.arity() != captured + erased.arity()) {
      return false;
    }
    for (int i = 0; i < called.arity(); i++) {
      GuestClass given = i < captured ? type.parameter(i) : instantiated.parameter(i - captured);
      GuestClass wanted = called.parameter(i);
      boolean fits;
      if (i == 0 && body.hasReceiver()) {
        fits = given.isSubtypeOf(wanted);
      } else {
        fits = i < captured ? given == wanted : Conversions.acceptsArgument(classes, given, wanted);
      }
      if (!fits || (i >= captured && !given.isSubtypeOf(erased.parameter(i - captured)))) {
        return false;
      }
    }
    return instantiated.result().isSubtypeOf(erased.result())
        && Conversions.acceptsResult(classes, called.result(), instantiated.result());
  }

  @Override
  void emitMembers(ClassBuilder builder) {
    builder.withInterfaceSymbols(CallType.symbolOf(type.result()));
    for (int i = 0; i < type.arity(); i++) {
      builder.withField(fieldName(i), fieldType(i), ClassFile.ACC_PRIVATE | ClassFile.ACC_FINAL);
    }
    builder.withMethodBody(
        "<init>", constructorType(), ClassFile.ACC_PRIVATE, this::emitConstructor);
    builder.withMethodBody(methodName, erased.symbol(), ClassFile.ACC_PUBLIC, this::emitForwarding);
    if (type.arity() > 0) {
      super.emitMembers(builder);
    }
  }

  @Override
  void emitTarget(CodeBuilder code) {
    code.new_(self).dup();
    for (int i = 0; i < type.arity(); i++) {
      code.loadLocal(CallType.kindOf(type.parameter(i)), code.parameterSlot(i));
    }
    code.invokespecial(self, "<init>", constructorType()).areturn();
  }

  private void emitConstructor(CodeBuilder code) {
    code.aload(0).invokespecial(ConstantDescs.CD_Object, "<init>", ConstantDescs.MTD_void);
    for (int i = 0; i < type.arity(); i++) {
      code.aload(0)
          .loadLocal(CallType.kindOf(type.parameter(i)), code.parameterSlot(i))
          .putfield(self, fieldName(i), fieldType(i));
    }
    code.return_();
  }

  private void emitForwarding(CodeBuilder code) {
    body.emitBeforeArguments(code);
    for (int i = 0; i < type.arity(); i++) {
      code.aload(0).getfield(self, fieldName(i), fieldType(i));
    }
    for (int i = 0; i < erased.arity(); i++) {
      code.loadLocal(CallType.kindOf(erased.parameter(i)), code.parameterSlot(i));
      Conversions.emit(code, erased.parameter(i), instantiated.parameter(i));
      Conversions.emit(code, instantiated.parameter(i), body.type().parameter(type.arity() + i));
    }
    body.emitCall(code);
    Conversions.emit(code, body.type().result(), erased.result());
    code.return_(CallType.kindOf(erased.result()));
  }

  private MethodTypeDesc constructorType() {
    return type.symbol().changeReturnType(ConstantDescs.CD_void);
  }

  private static String fieldName(int index) {
    return "arg$" + (index + 1);
  }

  private ClassDesc fieldType(int index) {
    return CallType.symbolOf(type.parameter(index));
  }
}
