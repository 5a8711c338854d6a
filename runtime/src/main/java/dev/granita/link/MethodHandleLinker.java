package dev.granita.link;

import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.Kind;
import dev.granita.classfile.Signature;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import dev.granita.model.PeeredObject;
import java.lang.classfile.constantpool.ConstantDynamicEntry;
import java.lang.classfile.constantpool.DynamicConstantPoolEntry;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves what {@code java.lang.invoke} implements, by the calls that HotSpot makes to it. */
public final class MethodHandleLinker {
  private static final int REF_INVOKE_VIRTUAL = 5;

  private final Classes classes;

  MethodHandleLinker(Classes classes) {
    this.classes = classes;
  }

  /** The guest {@code MethodType} of a descriptor, as {@code accessor} sees its classes. */
  public GuestObject methodType(InstanceClass accessor, String descriptor) {
    Signature signature = Signature.parse(descriptor);
    @Nullable Object[] parameters =
        Allocation.newArray(classes.bootClass("java/lang/Class"), signature.parameterCount());
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = accessibleType(accessor, signature.parameters().get(i));
    }
    return (GuestObject)
        Objects.requireNonNull(
            call("findMethodHandleType", accessibleType(accessor, signature.result()), parameters));
  }

  private static GuestObject accessibleType(InstanceClass accessor, String descriptor) {
    return resolveType(accessor, descriptor).classObject();
  }

  /** Loads one type of a method type, and checks that {@code accessor} may use it. */
  public static GuestClass resolveType(InstanceClass accessor, String descriptor) {
    GuestClass type = accessor.constants().typeOf(descriptor);
    AccessControl.checkClass(accessor, type);
    return type;
  }

  Object methodHandle(InstanceClass accessor, MethodHandleEntry entry) {
    MemberRefEntry member = entry.reference();
    GuestClass named = accessor.constants().classAt(member.owner().index());
    String descriptor = member.type().stringValue();
    Object type =
        member instanceof FieldRefEntry
            ? accessibleType(accessor, descriptor)
            : methodType(accessor, descriptor);
    return Objects.requireNonNull(
        call(
            "linkMethodHandleConstant",
            accessor.classObject(),
            entry.kind(),
            named.classObject(),
            text(member.name()),
            type));
  }

  @Nullable Object dynamicConstant(InstanceClass accessor, ConstantDynamicEntry entry) {
    Object bootstrap = bootstrapMethod(accessor, entry);
    String descriptor = entry.type().stringValue();
    Object type = accessibleType(accessor, descriptor);
    Object value =
        call(
            "linkDynamicConstant",
            accessor.classObject(),
            bootstrap,
            text(entry.name()),
            type,
            staticArguments(accessor, entry));
    Kind kind = Kind.of(descriptor.charAt(0));
    return kind == Kind.REFERENCE
        ? value
        : classes.boxes().unbox(kind, Objects.requireNonNull(value));
  }

  LinkedCall linkCallSite(InstanceClass caller, InvokeDynamicEntry site) {
    Object bootstrap = bootstrapMethod(caller, site);
    Object type = methodType(caller, site.type().stringValue());
    @Nullable Object[] appendix = new Object[1];
    return linked(
        call(
            "linkCallSite",
            caller.classObject(),
            bootstrap,
            text(site.name()),
            type,
            staticArguments(caller, site),
            appendix),
        appendix);
  }

  LinkedCall linkMethod(InstanceClass caller, MemberRefEntry entry) {
    Object owner = caller.constants().methodAt(entry.index()).owner().classObject();
    Object type = methodType(caller, entry.type().stringValue());
    @Nullable Object[] appendix = new Object[1];
    return linked(
        call(
            "linkMethod",
            caller.classObject(),
            REF_INVOKE_VIRTUAL,
            owner,
            text(entry.name()),
            type,
            appendix),
        appendix);
  }

  private static LinkedCall linked(@Nullable Object memberName, @Nullable Object[] appendix) {
    GuestMethod target =
        (GuestMethod)
            Objects.requireNonNull(PeeredObject.peerOf(Objects.requireNonNull(memberName)));
    target.owner().initialize();
    return new LinkedCall(target, appendix[0]);
  }

  private static @Nullable Object bootstrapMethod(
      InstanceClass accessor, DynamicConstantPoolEntry entry) {
    return accessor.constants().constantAt(ClassFiles.bootstrapOf(entry).bootstrapMethod().index());
  }

  private @Nullable Object @Nullable [] staticArguments(
      InstanceClass accessor, DynamicConstantPoolEntry entry) {
    List<LoadableConstantEntry> entries = ClassFiles.bootstrapOf(entry).arguments();
    @Nullable Object[] arguments = new Object[entries.size()];
    for (int i = 0; i < arguments.length; i++) {
      LoadableConstantEntry argument = entries.get(i);
      Kind kind = Kind.of(argument.typeKind().upperBound().descriptorString().charAt(0));
      arguments[i] = classes.boxes().box(kind, accessor.constants().constantAt(argument.index()));
    }
    return arguments.length == 0 ? null : arguments;
  }

  private GuestObject text(Utf8Entry entry) {
    return classes.strings().intern(entry.stringValue());
  }

  private @Nullable Object call(String name, @Nullable Object... arguments) {
    return Objects.requireNonNull(
            classes.bootClass("java/lang/invoke/MethodHandleNatives").members().onlyMethod(name),
            name)
        .invoke(arguments);
  }
}
