package dev.granita.classfile;

import java.lang.classfile.ClassFile;
import java.util.HashSet;
import java.util.Set;

/** The attributes of a method's code. */
final class CodeAttributeCheck extends AttributeCheck {
  private final NameCheck names;
  private final int codeLength;
  private final int maxLocals;

  // A variable is its start, length, name and index, in 16 bits each.
  private final Set<Long> variables = new HashSet<>();
  private final Set<Long> genericVariables = new HashSet<>();

  CodeAttributeCheck(FormatReader in, NameCheck names, int codeLength, int maxLocals) {
    super(in);
    this.names = names;
    this.codeLength = codeLength;
    this.maxLocals = maxLocals;
  }

  @Override
  boolean read(String name, int end) {
    switch (name) {
      case "LineNumberTable" -> readLines();
      case "LocalVariableTable" -> readVariables(name, false);
      case "LocalVariableTypeTable" -> readVariables(name, true);
      // The verifier reads it.
      case "StackMapTable" -> in.at = end;
      default -> {
        return false;
      }
    }
    return true;
  }

  private void readLines() {
    for (int left = in.u2(); left > 0; left--) {
      if (in.u2() >= codeLength) {
        throw in.malformed("Invalid pc in LineNumberTable");
      }
      in.at += 2;
    }
  }

  private void readVariables(String table, boolean isGeneric) {
    for (int left = in.u2(); left > 0; left--) {
      int start = in.u2();
      int length = in.u2();
      if (start >= codeLength) {
        throw in.malformed("Invalid pc " + start + " in " + table);
      } else if (start + length > codeLength) {
        throw in.malformed("Invalid length " + length + " in " + table);
      }
      int name = in.textIndex("variable name");
      int type = in.textIndex("variable signature");
      int local = in.u2();
      boolean isWide = false;
      if (isGeneric) {
        names.fieldName(name);
      } else {
        names.field(name, type);
        isWide = Kind.of(file.text(type).charAt(0)).isWide();
      }
      if (local + (isWide ? 1 : 0) >= maxLocals) {
        throw in.malformed("Invalid index " + local + " in " + table);
      }
      long variable = (long) start << 48 | (long) length << 32 | (long) name << 16 | local;
      if (!(isGeneric ? genericVariables : variables).add(variable)
          && in.version >= ClassFile.JAVA_5_VERSION) {
        throw in.malformed("Duplicated " + table + " attribute entry '" + file.text(name) + "'");
      }
    }
  }

  void matchVariables() {
    if (!variables.isEmpty() && !variables.containsAll(genericVariables)) {
      throw in.malformed("An LVTT entry does not match any LVT entry");
    }
  }
}
