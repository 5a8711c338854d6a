package dev.granita.interop;

import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassSignature;
import java.lang.classfile.MethodSignature;
import java.lang.classfile.Signature;
import java.lang.classfile.Signature.ArrayTypeSig;
import java.lang.classfile.Signature.ClassTypeSig;
import java.lang.classfile.Signature.TypeArg;
import java.lang.classfile.Signature.TypeParam;
import java.lang.classfile.Signature.TypeVarSig;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads generic signatures, for the type arguments that erasure leaves out of a descriptor. */
final class GenericTypes {
  private final Border border;
  private final InstanceClass owner;
  private final Map<String, ExpectedType> variables = new HashMap<>();

  /** For the members of {@code owner}, whose type variables stand for {@code arguments}. */
  GenericTypes(Border border, InstanceClass owner, List<ExpectedType> arguments) {
    this.border = border;
    this.owner = owner;
    ClassSignature declared =
        arguments.isEmpty() ? null : signatureOf(owner, ClassSignature::parseFrom);
    List<TypeParam> parameters = declared == null ? List.of() : declared.typeParameters();
    for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
      variables.put(parameters.get(i).identifier(), arguments.get(i));
    }
  }

  /** The same for a superinterface, with the arguments that {@code owner} passes on to it. */
  GenericTypes inheritedBy(InstanceClass ancestor) {
    ClassSignature declared = signatureOf(owner, ClassSignature::parseFrom);
    for (int i = 0; ancestor != owner && i < owner.interfaces().size(); i++) {
      InstanceClass parent = owner.interfaces().get(i);
      if (parent.isSubtypeOf(ancestor)) {
        Signature generic = declared == null ? null : at(declared.superinterfaceSignatures(), i);
        return new GenericTypes(border, parent, refine(parent, generic).arguments)
            .inheritedBy(ancestor);
      }
    }
    return this;
  }

  ExpectedType field(GuestField field) {
    return refine(field.type(), parse(field.model(), Signature::parseFrom));
  }

  ExpectedType[] parameters(GuestMethod method) {
    List<String> erased = method.signature().parameters();
    MethodSignature declared = parse(method.model(), MethodSignature::parseFrom);
    // The signature of a constructor leaves out the parameters that the compiler added.
    boolean matches = declared != null && declared.arguments().size() == erased.size();
    ExpectedType[] types = new ExpectedType[erased.size()];
    for (int i = 0; i < types.length; i++) {
      Signature generic = declared != null && matches ? declared.arguments().get(i) : null;
      types[i] = refine(owner.constants().typeOf(erased.get(i)), generic);
    }
    return types;
  }

  ExpectedType result(GuestMethod method) {
    MethodSignature declared = parse(method.model(), MethodSignature::parseFrom);
    if (declared != null) {
      declared.typeParameters().forEach(own -> variables.remove(own.identifier()));
    }
    return refine(
        owner.constants().typeOf(method.signature().result()),
        declared == null ? null : declared.result());
  }

  private ExpectedType refine(GuestClass erased, @Nullable Signature generic) {
    if (generic instanceof TypeVarSig variable) {
      ExpectedType bound = variables.get(variable.identifier());
      if (bound != null && bound.type.isSubtypeOf(erased)) {
        return bound;
      }
    } else if (generic instanceof ClassTypeSig named && !named.typeArgs().isEmpty()) {
      return border.typeOf(erased).expected(named.typeArgs().stream().map(this::resolve).toList());
    }
    return border.typeOf(erased).expected();
  }

  private ExpectedType resolve(TypeArg argument) {
    if (!(argument instanceof TypeArg.Bounded bounded)
        || bounded.wildcardIndicator() == TypeArg.Bounded.WildcardIndicator.SUPER) {
      return border.anyObject();
    }
    try {
      return refine(owner.constants().typeOf(erasure(bounded.boundType())), bounded.boundType());
    } catch (GuestException e) {
      // Java does not need the class of a type argument to be present.
      if (e.is("java/lang/LinkageError")) {
        return border.anyObject();
      }
      throw e;
    }
  }

  private static String erasure(Signature type) {
    if (type instanceof ClassTypeSig named) {
      return named.classDesc().descriptorString();
    } else if (type instanceof ArrayTypeSig array) {
      return "[" + erasure(array.componentSignature());
    }
    return type instanceof TypeVarSig ? "Ljava/lang/Object;" : type.signatureString();
  }

  private static <T> @Nullable T at(List<T> list, int index) {
    return index < list.size() ? list.get(index) : null;
  }

  private static <T> @Nullable T signatureOf(InstanceClass type, Function<String, T> parser) {
    return parse(type.model(), parser);
  }

  /** A VM does not check signatures, so a malformed one counts as none. */
  private static <T> @Nullable T parse(AttributedElement element, Function<String, T> parser) {
    try {
      return element
          .findAttribute(Attributes.signature())
          .map(attribute -> parser.apply(attribute.signature().stringValue()))
          .orElse(null);
    } catch (IllegalArgumentException _) {
      return null;
    }
  }
}
