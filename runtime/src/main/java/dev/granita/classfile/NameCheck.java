package dev.granita.classfile;

import static dev.granita.classfile.FormatReader.formatError;

import java.lang.classfile.ClassFile;

/** The syntax of names and descriptors: JVMS 4.2 and 4.3. Each is given by its pool index. */
final class NameCheck {
  private static final int MAX_DIMENSIONS = 255;

  private final FormatReader in;
  private final RawClassFile file;

  /** For each descriptor that has passed: -1 for a field's, or one more than a method's words. */
  private final int[] passed;

  NameCheck(FormatReader in) {
    this.in = in;
    this.file = in.file;
    this.passed = new int[file.poolSize()];
  }

  void className(int index) {
    String name = file.text(index);
    if (!(name.startsWith("[")
        ? endOfType(name, 0) == name.length()
        : isName(name, 0, name.length(), true))) {
      throw in.malformed("Illegal class name \"" + name + "\"");
    }
  }

  void field(int nameIndex, int descriptorIndex) {
    fieldName(nameIndex);
    String descriptor = file.text(descriptorIndex);
    if (passed[descriptorIndex] >= 0 && endOfType(descriptor, 0) != descriptor.length()) {
      throw illegalSignature("Field", file.text(nameIndex), descriptor);
    }
    passed[descriptorIndex] = -1;
  }

  void fieldName(int index) {
    String name = file.text(index);
    if (!isName(name, 0, name.length(), false)) {
      throw formatError("Illegal field name \"" + name + "\" in class " + in.className);
    }
  }

  /** Returns the number of local variables that the parameters take. */
  int method(int nameIndex, int descriptorIndex) {
    String name = file.text(nameIndex);
    boolean isInitializer = name.equals("<init>") || name.equals("<clinit>");
    if (!isInitializer
        && (!isName(name, 0, name.length(), false)
            || name.indexOf('<') >= 0
            || name.indexOf('>') >= 0)) {
      throw formatError("Illegal method name \"" + name + "\" in class " + in.className);
    }
    int words = methodDescriptor(name, descriptorIndex);
    String descriptor = file.text(descriptorIndex);
    if (isInitializer
        && (!descriptor.endsWith(")V")
            || (words > 0 && name.equals("<clinit>") && in.version >= ClassFile.JAVA_7_VERSION))) {
      throw illegalSignature("Method", name, descriptor);
    }
    return words;
  }

  int methodDescriptor(String name, int index) {
    if (passed[index] <= 0) {
      int words = parameterWords(file.text(index));
      if (words < 0) {
        throw illegalSignature("Method", name, file.text(index));
      }
      passed[index] = words + 1;
    }
    return passed[index] - 1;
  }

  BadClassException illegalSignature(String what, String name, String descriptor) {
    return formatError(
        "%s \"%s\" in class %s has illegal signature \"%s\""
            .formatted(what, name, in.className, descriptor));
  }

  /** Gives -1 if the descriptor is malformed. */
  private int parameterWords(String descriptor) {
    int words = 0;
    int at = descriptor.startsWith("(") ? 1 : -1;
    while (at > 0 && at < descriptor.length() && descriptor.charAt(at) != ')') {
      words += descriptor.charAt(at) == 'J' || descriptor.charAt(at) == 'D' ? 2 : 1;
      at = endOfType(descriptor, at);
    }
    if (at < 0) {
      return -1;
    }
    int end = descriptor.startsWith("V", at + 1) ? at + 2 : endOfType(descriptor, at + 1);
    return end == descriptor.length() ? words : -1;
  }

  /** Gives -1 if no field descriptor starts there. */
  private int endOfType(String text, int start) {
    for (int at = start; at < text.length(); at++) {
      switch (text.charAt(at)) {
        case 'Z', 'B', 'C', 'S', 'I', 'J', 'F', 'D' -> {
          return at + 1;
        }
        case 'L' -> {
          int end = text.indexOf(';', at);
          return end > 0 && isName(text, at + 1, end, true) ? end + 1 : -1;
        }
        case '[' -> {
          if (at - start == MAX_DIMENSIONS) {
            throw in.malformed("Array type descriptor has more than 255 dimensions");
          }
        }
        default -> {
          return -1;
        }
      }
    }
    return -1;
  }

  private boolean isName(String text, int start, int end, boolean isQualified) {
    if (in.version < ClassFile.JAVA_5_VERSION) {
      return isIdentifier(text, start, end, isQualified);
    }
    char previous = '/';
    for (int at = start; at < end; at++) {
      char c = text.charAt(at);
      if (c == '.' || c == ';' || c == '[' || (c == '/' && (!isQualified || previous == '/'))) {
        return false;
      }
      previous = c;
    }
    return previous != '/';
  }

  /** Before Java 5, names were those of the language. */
  private static boolean isIdentifier(String text, int start, int end, boolean isQualified) {
    int previous = 0;
    for (int at = start; at < end; at += Character.charCount(previous)) {
      int c = text.codePointAt(at);
      boolean isAllowed =
          c == '/'
              ? isQualified && previous != '/'
              : at == start
                  ? Character.isJavaIdentifierStart(c)
                  : Character.isJavaIdentifierPart(c)
                      && (c == 0 || c > 0x7f || !Character.isISOControl(c));
      if (!isAllowed) {
        return false;
      }
      previous = c;
    }
    return end > start;
  }
}
