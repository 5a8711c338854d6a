package dev.granita.indy;

import dev.granita.classfile.Kind;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandleInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code ObjectMethods.bootstrap}: a record's {@code equals}, {@code hashCode} or {@code toString}.
 */
final class RecordMethodClass extends SiteClass {
  private static final ClassDesc OBJECT = ConstantDescs.CD_Object;
  private static final ClassDesc INT = ConstantDescs.CD_int;

  private record Component(String name, GuestField field, GuestClass type) {}

  private final InstanceClass owner;
  private final String method;
  private final List<Component> components;

  private RecordMethodClass(Site site, CallType type, List<Component> components) {
    super(site.classes(), site.caller(), "$$RecordMethod", type);
    this.owner = site.caller();
    this.method = site.name();
    this.components = components;
  }

  static @Nullable LinkedCall link(Site site) {
    InstanceClass caller = site.caller();
    List<LoadableConstantEntry> arguments = site.arguments();
    if (caller.isHidden()
        || !hasExpectedType(site)
        || arguments.size() < 2
        || !(arguments.get(0) instanceof ClassEntry named
            && named.name().equalsString(caller.name()))
        || !(arguments.get(1) instanceof StringEntry nameList)) {
      return null;
    }
    String[] names =
        nameList.utf8().isEmpty() ? new String[0] : nameList.stringValue().split(";", -1);
    if (names.length != arguments.size() - 2) {
      return null;
    }
    CallType type = site.resolveType();
    List<Component> components = new ArrayList<>(names.length);
    for (int i = 0; i < names.length; i++) {
      if (!(arguments.get(i + 2) instanceof MethodHandleEntry getter)
          || getter.kind() != MethodHandleInfo.REF_getField
          || !getter.reference().owner().name().equalsString(caller.name())) {
        return null;
      }
      GuestField field = caller.constants().fieldAt(getter.reference().index());
      if (field.isStatic() || field.owner() != caller) {
        return null;
      }
      components.add(new Component(names[i], field, site.accessibleType(field.descriptor())));
    }
    return new RecordMethodClass(site, type, components).toCall();
  }

  private static boolean hasExpectedType(Site site) {
    String start = "(" + site.caller().descriptor();
    Utf8Entry descriptor = site.entry().type();
    return switch (site.name()) {
      case "equals" -> descriptor.equalsString(start + "Ljava/lang/Object;)Z");
      case "hashCode" -> descriptor.equalsString(start + ")I");
      case "toString" -> descriptor.equalsString(start + ")Ljava/lang/String;");
      default -> false;
    };
  }

  @Override
  void emitTarget(CodeBuilder code) {
    switch (method) {
      case "equals" -> emitEquals(code);
      case "hashCode" -> emitHashCode(code);
      default -> emitToString(code);
    }
  }

  private void emitEquals(CodeBuilder code) {
    Label equal = code.newLabel();
    Label different = code.newLabel();
    ClassDesc symbol = CallType.symbolOf(owner);
    code.aload(0).aload(1).if_acmpeq(equal);
    code.aload(1).instanceOf(symbol).ifeq(different);
    int other = code.allocateLocal(TypeKind.REFERENCE);
    code.aload(1).checkcast(symbol).astore(other);
    // The JDK compares the last component first.
    for (Component component : components.reversed()) {
      Kind kind = component.type.kind();
      load(code, 0, component);
      load(code, other, component);
      switch (kind) {
        case REFERENCE -> {
          Label next = code.newLabel();
          code.if_acmpeq(next);
          load(code, 0, component).ifnull(different);
          load(code, 0, component);
          load(code, other, component)
              .invokevirtual(OBJECT, "equals", MethodTypeDesc.of(ConstantDescs.CD_boolean, OBJECT))
              .ifeq(different)
              .labelBinding(next);
        }
        case FLOAT, DOUBLE -> {
          ClassDesc primitive = CallType.symbolOf(component.type);
          code.invokestatic(
                  Conversions.boxOf(kind), "compare", MethodTypeDesc.of(INT, primitive, primitive))
              .ifne(different);
        }
        case LONG -> code.lcmp().ifne(different);
        default -> code.if_icmpne(different);
      }
    }
    code.labelBinding(equal).iconst_1().ireturn();
    code.labelBinding(different).iconst_0().ireturn();
  }

  private void emitHashCode(CodeBuilder code) {
    code.iconst_0();
    for (Component component : components) {
      Kind kind = component.type.kind();
      load(code.bipush(31).imul(), 0, component);
      switch (kind) {
        case REFERENCE -> {
          Label next = code.newLabel();
          load(code.ifnull(next), 0, component)
              .invokevirtual(OBJECT, "hashCode", MethodTypeDesc.of(INT))
              .iadd()
              .labelBinding(next);
        }
        case BYTE, SHORT, CHAR, INT -> code.iadd();
        default ->
            code.invokestatic(
                    Conversions.boxOf(kind),
                    "hashCode",
                    MethodTypeDesc.of(INT, CallType.symbolOf(component.type)))
                .iadd();
      }
    }
    code.ireturn();
  }

  private void emitToString(CodeBuilder code) {
    String opening = simpleName() + "[";
    if (components.isEmpty()) {
      code.ldc(opening + "]").areturn();
      return;
    }
    TextCode.newBuilder(code, opening.length() + 2 * TextCode.VALUE_LENGTH * components.size());
    for (int i = 0; i < components.size(); i++) {
      Component component = components.get(i);
      TextCode.append(code, (i == 0 ? opening : ", ") + component.name + "=");
      TextCode.append(load(code, 0, component), component.type);
    }
    TextCode.append(code, "]");
    TextCode.finishBuilder(code);
    code.areturn();
  }

  private String simpleName() {
    InnerClassInfo nested = owner.asInnerClass();
    if (nested == null) {
      return owner.name().substring(owner.name().lastIndexOf('/') + 1);
    }
    return nested.innerName().isPresent() ? nested.innerName().get().stringValue() : "";
  }

  private CodeBuilder load(CodeBuilder code, int slot, Component component) {
    return code.aload(slot)
        .getfield(
            CallType.symbolOf(owner), component.field.name(), CallType.symbolOf(component.type));
  }
}
