package dev.granita.classfile;

import java.lang.classfile.constantpool.PoolEntry;

/** The attributes of a method. */
final class MethodAttributeCheck extends AttributeCheck {
  private static final int MAX_CODE_LENGTH = 65535;

  private final NameCheck names;
  private final int argumentWords;

  MethodAttributeCheck(FormatReader in, NameCheck names, int argumentWords) {
    super(in);
    this.names = names;
    this.argumentWords = argumentWords;
  }

  @Override
  boolean read(String name, int end) {
    switch (name) {
      case "Code" -> readCode();
      case "Exceptions" -> readClasses("exception name");
      // Reflection reports bad names in it, with MalformedParametersException.
      case "MethodParameters" -> in.at += 1 + 4 * file.u1(in.at);
      case "RuntimeVisibleParameterAnnotations",
          "RuntimeInvisibleParameterAnnotations",
          "AnnotationDefault" ->
          in.at = end;
      default -> {
        return super.read(name, end);
      }
    }
    return true;
  }

  private void readCode() {
    in.at += 2;
    int maxLocals = in.u2();
    int length = file.s4(in.at);
    if (length <= 0 || length > MAX_CODE_LENGTH) {
      throw in.malformed("Invalid method Code length " + Integer.toUnsignedString(length));
    } else if (argumentWords > maxLocals) {
      throw in.malformed("Arguments can't fit into locals");
    }
    in.at += 4 + length;
    for (int left = in.u2(); left > 0; left--) {
      int start = in.u2();
      int end = in.u2();
      if (start >= end || end > length) {
        throw in.malformed("Illegal exception table range");
      } else if (in.u2() >= length) {
        throw in.malformed("Illegal exception table handler");
      }
      in.optionalIndex(PoolEntry.TAG_CLASS, "catch type");
    }
    CodeAttributeCheck attributes = new CodeAttributeCheck(in, names, length, maxLocals);
    attributes.run();
    attributes.matchVariables();
  }
}
