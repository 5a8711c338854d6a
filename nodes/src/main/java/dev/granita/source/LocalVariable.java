package dev.granita.source;

import dev.granita.classfile.Kind;
import dev.granita.model.GuestMethod;
import java.lang.classfile.Attributes;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.attribute.LocalVariableInfo;
import java.lang.classfile.attribute.LocalVariableTableAttribute;
import java.lang.classfile.attribute.MethodParameterInfo;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A named local variable.
 *
 * @param index its place among the JVM's locals
 * @param start the first instruction at which it has a value
 * @param end the instruction after the last such
 */
public record LocalVariable(String name, String descriptor, int index, int start, int end) {
  public static final String RECEIVER = "this";

  public Kind kind() {
    return Kind.of(descriptor.charAt(0));
  }

  public boolean isInScopeAt(int bci) {
    return start <= bci && bci < end;
  }

  /** Those of the class file's table, or else the receiver and the parameters. */
  public static List<LocalVariable> of(GuestMethod method) {
    CodeAttribute code = (CodeAttribute) method.model().code().orElseThrow();
    List<LocalVariable> variables = new ArrayList<>();
    for (LocalVariableTableAttribute table : code.findAttributes(Attributes.localVariableTable())) {
      for (LocalVariableInfo info : table.localVariables()) {
        variables.add(
            new LocalVariable(
                info.name().stringValue(),
                info.type().stringValue(),
                info.slot(),
                info.startPc(),
                info.startPc() + info.length()));
      }
    }
    variables.sort(
        Comparator.comparingInt(LocalVariable::start).thenComparingInt(LocalVariable::index));
    return variables.isEmpty() ? parametersOf(method, code.codeLength()) : variables;
  }

  private static List<LocalVariable> parametersOf(GuestMethod method, int end) {
    List<LocalVariable> variables = new ArrayList<>();
    int index = 0;
    if (!method.isStatic()) {
      variables.add(new LocalVariable(RECEIVER, method.owner().descriptor(), index++, 0, end));
    }
    List<String> descriptors = method.signature().parameters();
    List<MethodParameterInfo> declared =
        method
            .model()
            .findAttribute(Attributes.methodParameters())
            .map(attribute -> attribute.parameters())
            .orElse(List.of());
    for (int i = 0; i < descriptors.size(); i++) {
      Optional<Utf8Entry> given =
          declared.size() == descriptors.size() ? declared.get(i).name() : Optional.empty();
      String name = given.map(Utf8Entry::stringValue).orElse("arg" + i);
      variables.add(new LocalVariable(name, descriptors.get(i), index, 0, end));
      index += variables.getLast().kind().isWide() ? 2 : 1;
    }
    return variables;
  }
}
