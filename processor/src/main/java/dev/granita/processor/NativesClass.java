package dev.granita.processor;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * One {@code @Natives} class.
 *
 * @param owners the internal names of the guest classes that it serves
 * @param isThreadless whether it serves only contexts that may not create threads
 * @param methods its natives; the position of each is its id
 */
record NativesClass(
    TypeElement element,
    List<String> owners,
    boolean isThreadless,
    List<NativeDeclaration> methods) {
  static final String PACKAGE = "dev.granita.natives";
  static final String NATIVES = PACKAGE + ".Natives";
  static final String NATIVE = PACKAGE + ".Native";

  static NativesClass read(TypeElement type, AnnotationValues annotation) throws InvalidNative {
    if (type.getNestingKind() != NestingKind.TOP_LEVEL
        || !type.getQualifiedName().toString().startsWith(PACKAGE + ".")) {
      throw new InvalidNative(type, "A natives class is a top-level class under " + PACKAGE);
    }
    List<String> owners = annotation.get("value");
    if (owners.isEmpty() || owners.stream().anyMatch(owner -> owner.contains("."))) {
      throw new InvalidNative(type, "Give the guest class's internal name, as in java/lang/Thread");
    }
    List<NativeDeclaration> methods = new ArrayList<>();
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      var values = AnnotationValues.on(method, NATIVE);
      if (values.isPresent()) {
        methods.add(NativeDeclaration.read(method, values.get()));
      }
    }
    return new NativesClass(type, owners, annotation.get("threadless").contains("true"), methods);
  }

  static String tableOf(String nativesClass) {
    return nativesClass + "Table";
  }

  String name() {
    return element.getQualifiedName().toString();
  }

  boolean needsInstance() {
    return !methods.stream().allMatch(NativeDeclaration::isStatic);
  }

  /** The source that makes the instance, given a variable {@code jvm}. */
  String construction() throws InvalidNative {
    boolean hasPlainConstructor = false;
    for (var constructor : ElementFilter.constructorsIn(element.getEnclosedElements())) {
      if (constructor.getModifiers().contains(Modifier.PRIVATE)) {
        continue;
      }
      List<? extends VariableElement> parameters = constructor.getParameters();
      if (parameters.size() == 1
          && ValueType.nameOf(parameters.getFirst().asType()).equals("dev.granita.vm.Jvm")) {
        return "new " + name() + "(jvm)";
      }
      hasPlainConstructor |= parameters.isEmpty();
    }
    if (!hasPlainConstructor) {
      throw new InvalidNative(element, "Declare a constructor that takes a Jvm, or nothing");
    }
    return "new " + name() + "()";
  }
}
