package dev.granita.processor;

import static java.util.stream.Collectors.joining;

import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/**
 * One {@code @Native} method.
 *
 * @param names the guest methods' names
 * @param descriptor the guest method's descriptor; empty if the parameters' kinds decide
 * @param parameters the receiver and parameters, without the carrier or the site
 */
record NativeDeclaration(
    ExecutableElement element,
    List<String> names,
    String descriptor,
    boolean isLeaf,
    boolean takesCarrier,
    boolean takesSite,
    List<ValueType> parameters,
    ValueType result) {
  static final String CARRIER = "dev.granita.thread.Carrier";
  private static final String SITE = "dev.granita.call.NativeNode";

  static NativeDeclaration read(ExecutableElement method, AnnotationValues annotation)
      throws InvalidNative {
    if (method.getModifiers().contains(Modifier.PRIVATE)) {
      throw new InvalidNative(method, "A native cannot be private");
    }
    List<? extends VariableElement> declared = method.getParameters();
    String first = declared.isEmpty() ? "" : ValueType.nameOf(declared.getFirst().asType());
    boolean isLeaf = annotation.get("leaf").contains("true");
    boolean takesCarrier = first.equals(CARRIER);
    boolean takesSite = isLeaf && first.equals(SITE);
    List<ValueType> parameters = new ArrayList<>();
    for (VariableElement parameter :
        declared.subList(takesCarrier || takesSite ? 1 : 0, declared.size())) {
      parameters.add(ValueType.of(parameter.asType(), parameter));
    }
    List<String> names = annotation.get("name");
    var declaration =
        new NativeDeclaration(
            method,
            names.isEmpty() ? List.of(method.getSimpleName().toString()) : names,
            String.join("", annotation.get("descriptor")),
            isLeaf,
            takesCarrier,
            takesSite,
            parameters,
            ValueType.of(method.getReturnType(), method));
    declaration.checkDescriptor();
    return declaration;
  }

  /** One letter for each parameter of a method descriptor, with {@code L} for every reference. */
  static String kindsOf(String descriptor) {
    return MethodTypeDesc.ofDescriptor(descriptor).parameterList().stream()
        .map(type -> type.isPrimitive() ? type.descriptorString() : "L")
        .collect(joining());
  }

  boolean isStatic() {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  /** The guest types of the receiver, parameters and result, as a method descriptor. */
  String signature() {
    return parameters.stream().map(ValueType::descriptor).collect(joining("", "(", ")"))
        + result.descriptor();
  }

  private void checkDescriptor() throws InvalidNative {
    if (descriptor.isEmpty()) {
      return;
    }
    String expected;
    try {
      expected = kindsOf(descriptor);
    } catch (IllegalArgumentException e) {
      throw new InvalidNative(element, "Not a method descriptor: " + descriptor);
    }
    String kinds = kindsOf(signature());
    if (!kinds.equals(expected) && !kinds.equals("L" + expected)) {
      throw new InvalidNative(element, "The parameters do not fit " + descriptor);
    }
  }
}
