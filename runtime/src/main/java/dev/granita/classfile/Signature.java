package dev.granita.classfile;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A method descriptor, split into the descriptors of its parameters and of its result. */
public record Signature(List<String> parameters, String result) {
  /**
   * Splits a descriptor such as {@code (I[Ljava/lang/String;)V}.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  public static Signature parse(String descriptor) {
    int close = descriptor.startsWith("(") ? 1 : descriptor.length();
    List<String> parameters = new ArrayList<>();
    while (close < descriptor.length() && descriptor.charAt(close) != ')') {
      int end = endOfType(descriptor, close);
      parameters.add(descriptor.substring(close, end));
      close = end;
    }
    if (endOfType(descriptor, close + 1) != descriptor.length()) {
      throw malformed(descriptor);
    }
    return new Signature(parameters, descriptor.substring(close + 1));
  }

  private static int endOfType(String descriptor, int start) {
    for (int at = start; at < descriptor.length(); at++) {
      char letter = descriptor.charAt(at);
      if (letter == 'L' && descriptor.indexOf(';', at) > 0) {
        return descriptor.indexOf(';', at) + 1;
      } else if (letter != '[' && Kind.of(letter) != Kind.REFERENCE) {
        return at + 1;
      }
    }
    throw malformed(descriptor);
  }

  private static IllegalArgumentException malformed(String descriptor) {
    return new IllegalArgumentException("illegal signature \"" + descriptor + "\"");
  }

  public int parameterCount() {
    return parameters.size();
  }

  public Kind parameterKind(int index) {
    return Kind.of(parameters.get(index).charAt(0));
  }

  public Kind resultKind() {
    return Kind.of(result.charAt(0));
  }

  /** A method as error messages show it: {@code void a.B.m(int, java.lang.String[])}. */
  public String describe(String qualifiedName) {
    StringJoiner text = new StringJoiner(", ", sourceName(result) + " " + qualifiedName + "(", ")");
    for (String parameter : parameters) {
      text.add(sourceName(parameter));
    }
    return text.toString();
  }

  /** A field descriptor as source code spells it: {@code java.lang.String[]}. */
  public static String sourceName(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case '[' -> sourceName(descriptor.substring(1)) + "[]";
      case 'L' -> descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
      default -> Kind.of(descriptor.charAt(0)).hostClass().getName();
    };
  }
}
