package dev.granita.verify;

import static dev.granita.verify.Types.ARRAY;
import static dev.granita.verify.Types.CLASS;

import dev.granita.classfile.RawClassFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The types that one class file names. Each constant is parsed once. */
final class ClassTypes {
  /** The first name to get a number. */
  static final int OBJECT = CLASS;

  final RawClassFile file;
  final int current;
  private final Map<String, Integer> typesByName = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  // By pool index. No constant stands for TOP, which is 0.
  private final int[] parsed;
  private final int[][] signatures;

  ClassTypes(RawClassFile file, String currentClass) {
    this.file = file;
    parsed = new int[file.poolSize()];
    signatures = new int[file.poolSize()][];
    named("java/lang/Object");
    current = named(currentClass);
    parsed[file.thisClass()] = current;
  }

  /** The type of a class or an interface. */
  int named(String name) {
    Integer type = typesByName.get(name);
    if (type == null) {
      type = Types.of(CLASS, names.size());
      typesByName.put(name, type);
      names.add(name);
    }
    return type;
  }

  /** The type of a class constant. */
  int classAt(int index) {
    if (parsed[index] == 0) {
      String name = file.className(index);
      parsed[index] = name.charAt(0) == '[' ? parse(name, 0) : named(name);
    }
    return parsed[index];
  }

  /** The type of the values of a field descriptor. */
  int fieldType(int descriptor) {
    if (parsed[descriptor] == 0) {
      parsed[descriptor] = Types.widened(parse(file.text(descriptor), 0));
    }
    return parsed[descriptor];
  }

  /** The types of a method descriptor's parameters, and then that of its result. */
  int[] signature(int descriptor) {
    if (signatures[descriptor] == null) {
      signatures[descriptor] = parseSignature(file.text(descriptor));
    }
    return signatures[descriptor];
  }

  private int[] parseSignature(String descriptor) {
    int[] types = new int[4];
    int count = 0;
    int at = 1;
    for (; descriptor.charAt(at) != ')'; at++) {
      int type = parse(descriptor, at);
      types[count++] = Types.widened(type);
      if (count == types.length) {
        types = Arrays.copyOf(types, count * 2);
      }
      at += Types.dimensionsOf(type);
      if (descriptor.charAt(at) == 'L') {
        at = descriptor.indexOf(';', at);
      }
    }
    types[count] = Types.widened(parse(descriptor, at + 1));
    return Arrays.copyOf(types, count + 1);
  }

  private int parse(String text, int start) {
    int at = start;
    while (text.charAt(at) == '[') {
      at++;
    }
    int element =
        text.charAt(at) == 'L'
            ? named(text.substring(at + 1, text.indexOf(';', at)))
            : Types.primitive(text.charAt(at));
    return element + (at - start) * ARRAY;
  }

  /** The internal name of a class, an interface or an array. */
  String nameOf(int type) {
    if (!Types.isArray(type)) {
      return names.get(Types.payloadOf(type));
    }
    int element = Types.elementOf(type);
    return "[".repeat(Types.dimensionsOf(type))
        + (Types.tagOf(element) == CLASS ? "L" + nameOf(element) + ";" : Types.letterOf(element));
  }

  /** A type as error messages show it. */
  String describe(int type) {
    return switch (Types.tagOf(type)) {
      case CLASS -> "'" + nameOf(type) + "'";
      case Types.INT -> "integer";
      case Types.FLOAT -> "float";
      case Types.DOUBLE -> "double";
      case Types.LONG -> "long";
      case Types.NULL -> "null";
      case Types.UNINITIALIZED_THIS -> "uninitializedThis";
      case Types.UNINITIALIZED -> "uninitialized " + Types.payloadOf(type);
      case Types.RETURN_ADDRESS -> "returnAddress";
      case Types.SECOND_HALF -> "half of a long or a double";
      default -> "top";
    };
  }
}
