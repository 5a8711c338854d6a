package dev.granita.natives;

import static java.lang.constant.ConstantDescs.CD_Object;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** A line of the list of natives that the processor writes, held against the JDK's class files. */
record DeclaredNative(
    String nativesClass, String owner, String name, MethodTypeDesc signature, String descriptor) {

  /** What is wrong with the natives in the list: nothing, if each fits one method of the JDK. */
  static List<String> problemsIn(String list) {
    List<DeclaredNative> all = list.lines().map(DeclaredNative::parse).toList();
    List<String> problems = new ArrayList<>();
    for (DeclaredNative declared : all) {
      declared.problem(all).ifPresent(text -> problems.add(declared.describe() + " " + text));
    }
    return problems;
  }

  private static DeclaredNative parse(String line) {
    String[] fields = line.split("\t", -1);
    return new DeclaredNative(
        fields[0], fields[1], fields[2], MethodTypeDesc.ofDescriptor(fields[3]), fields[4]);
  }

  private String describe() {
    return nativesClass + ": " + owner + "." + name + signature.descriptorString();
  }

  private Optional<String> problem(List<DeclaredNative> all) {
    List<MethodModel> namesakes = namesakes();
    if (namesakes.stream().noneMatch(this::matches)
        && all.stream().anyMatch(this::isServedElsewhereBy)) {
      return Optional.empty();
    }
    List<MethodModel> matches =
        namesakes.stream()
            .filter(this::matches)
            .filter(method -> all.stream().noneMatch(other -> other.takesFrom(this, method)))
            .toList();
    if (matches.isEmpty()) {
      return Optional.of("matches no method; of that name there are " + typesOf(namesakes));
    }
    // Overloads may share a native, but bytecode is never replaced by accident.
    if (matches.size() > 1 && !matches.stream().allMatch(m -> m.flags().has(AccessFlag.NATIVE))) {
      return Optional.of("needs a descriptor to pick among " + typesOf(matches));
    }
    return matches.stream().allMatch(method -> hasFittingTypes(typeOf(method)))
        ? Optional.empty()
        : Optional.of("does not fit the types of " + typesOf(matches));
  }

  /** A class that serves several guest classes lists each of its natives for all of them. */
  private boolean isServedElsewhereBy(DeclaredNative other) {
    return nativesClass.equals(other.nativesClass)
        && name.equals(other.name)
        && signature.equals(other.signature)
        && other.namesakes().stream().anyMatch(other::matches);
  }

  private List<MethodModel> namesakes() {
    URL classFile = ClassLoader.getSystemResource(owner + ".class");
    if (classFile == null) {
      return List.of();
    }
    try (var in = classFile.openStream()) {
      return ClassFile.of().parse(in.readAllBytes()).methods().stream()
          .filter(method -> method.methodName().equalsString(name))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean matches(MethodModel method) {
    return descriptor.isEmpty()
        ? parametersAgree(typeOf(method), DeclaredNative::isSameKind)
        : method.methodType().equalsString(descriptor);
  }

  /** A native that names its descriptor wins over one that goes by kinds. */
  private boolean takesFrom(DeclaredNative other, MethodModel method) {
    return other.descriptor.isEmpty()
        && owner.equals(other.owner)
        && name.equals(other.name)
        && method.methodType().equalsString(descriptor);
  }

  private boolean hasFittingTypes(MethodTypeDesc actual) {
    return parametersAgree(actual, DeclaredNative::mayHoldSameValue)
        && mayHoldSameValue(signature.returnType(), actual.returnType());
  }

  private boolean parametersAgree(MethodTypeDesc actual, BiPredicate<ClassDesc, ClassDesc> agree) {
    return actual.parameterCount() == signature.parameterCount()
        && IntStream.range(0, actual.parameterCount())
            .allMatch(i -> agree.test(signature.parameterType(i), actual.parameterType(i)));
  }

  private static boolean isSameKind(ClassDesc a, ClassDesc b) {
    return a.equals(b) || !(a.isPrimitive() || b.isPrimitive());
  }

  private static boolean mayHoldSameValue(ClassDesc a, ClassDesc b) {
    if (a.isArray() && b.isArray()) {
      return mayHoldSameValue(a.componentType(), b.componentType());
    }
    return a.equals(b) || (isSameKind(a, b) && (a.equals(CD_Object) || b.equals(CD_Object)));
  }

  /** The method's type, with the receiver first. */
  private MethodTypeDesc typeOf(MethodModel method) {
    return method.flags().has(AccessFlag.STATIC)
        ? method.methodTypeSymbol()
        : method.methodTypeSymbol().insertParameterTypes(0, ClassDesc.ofInternalName(owner));
  }

  private List<String> typesOf(List<MethodModel> methods) {
    return methods.stream().map(method -> typeOf(method).displayDescriptor()).toList();
  }
}
