package dev.granita.interop;

import com.oracle.truffle.api.interop.InteropLibrary;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Members;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The hidden class through which foreign values implement one guest interface, with given type
 * arguments. Its methods are native, and each call site runs them as a {@link ForeignCallNode}.
 */
final class ProxyClass {
  private static final String SUFFIX = "$$Foreign";
  private static final List<String> OF_OBJECT = List.of("toString", "equals", "hashCode");

  final ExpectedType expected;
  private final InstanceClass implemented;
  private final @Nullable GuestMethod functionalMethod;
  private final List<GuestMethod> methods = new ArrayList<>();
  private final AtomicReference<@Nullable InstanceClass> generated = new AtomicReference<>();

  ProxyClass(ExpectedType expected, InstanceClass implemented) {
    this.expected = expected;
    this.implemented = implemented;
    functionalMethod = Functions.onlyAbstractMethod(implemented);
    for (GuestMethod method : Functions.instanceMethods(implemented)) {
      if ((method.accessFlags() & ClassFile.ACC_SYNTHETIC) == 0 || method.isAbstract()) {
        methods.add(method);
      }
    }
  }

  /** Whether a class may implement this type. */
  static boolean isPossibleFor(GuestClass type) {
    return type instanceof InstanceClass named
        && named.isInterface()
        && !named.isHidden()
        && named.model().findAttribute(Attributes.permittedSubclasses()).isEmpty();
  }

  static boolean isProxy(InstanceClass type) {
    return type.isHidden()
        && type.origin().isTrusted()
        && type.members().field(ForeignPeer.FIELD) != null
        && type.name().contains(SUFFIX);
  }

  /** Whether the value is a function, which then stands for the interface's one method. */
  boolean executes(Object value) {
    return functionalMethod != null && InteropLibrary.getUncached().isExecutable(value);
  }

  boolean isImplementedBy(Object value) {
    InteropLibrary interop = InteropLibrary.getUncached(value);
    List<GuestMethod> required = methods.stream().filter(GuestMethod::isAbstract).toList();
    return !required.isEmpty()
        && required.stream().allMatch(method -> interop.isMemberInvocable(value, method.name()));
  }

  /** The interface's method that one of the generated class stands for. */
  @Nullable GuestMethod original(GuestMethod method) {
    return methods.stream()
        .filter(
            each ->
                each.name().equals(method.name()) && each.descriptor().equals(method.descriptor()))
        .findFirst()
        .orElse(null);
  }

  ExpectedType resultOf(GuestMethod original) {
    return new GenericTypes(expected.border, implemented, expected.arguments)
        .inheritedBy(original.owner())
        .result(original);
  }

  boolean hasGenerated(InstanceClass type) {
    return generated.get() == type;
  }

  GuestObject newInstance(Object value) {
    if (generated.get() == null) {
      ClassDesc name = ClassDesc.ofInternalName(implemented.name() + SUFFIX);
      byte[] bytes = ClassFile.of().build(name, this::write);
      generated.compareAndSet(
          null, expected.border.jvm.classes().definer().defineGenerated(implemented, bytes));
    }
    InstanceClass type = Objects.requireNonNull(generated.get());
    GuestObject proxy = Allocation.newInstance(type.initialize());
    ForeignPeer peer = new ForeignPeer(value, expected, this);
    type.slot(ForeignPeer.FIELD).setObject(proxy, peer.newGuest());
    return proxy;
  }

  private void write(ClassBuilder builder) {
    builder
        .withFlags(ClassFile.ACC_SUPER | ClassFile.ACC_FINAL | ClassFile.ACC_SYNTHETIC)
        .withInterfaceSymbols(ClassDesc.ofInternalName(implemented.name()))
        .withField(
            ForeignPeer.FIELD,
            ConstantDescs.CD_Object,
            ClassFile.ACC_PRIVATE | ClassFile.ACC_FINAL);
    List<GuestMethod> all = new ArrayList<>(methods);
    Members ofObject = expected.border.jvm.classes().objectClass().members();
    OF_OBJECT.forEach(name -> all.add(Objects.requireNonNull(ofObject.onlyMethod(name))));
    for (GuestMethod method : all) {
      builder.withMethod(
          method.name(),
          MethodTypeDesc.ofDescriptor(method.descriptor()),
          ClassFile.ACC_PUBLIC | ClassFile.ACC_NATIVE,
          _ -> {});
    }
  }
}
