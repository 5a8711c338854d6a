package dev.granita.classfile;

import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.ArrayList;
import java.util.List;

/** One table of attributes: JVMS 4.7. A subclass knows those that belong in one kind of table. */
class AttributeCheck {
  final FormatReader in;
  final RawClassFile file;
  private final List<String> seen = new ArrayList<>();

  AttributeCheck(FormatReader in) {
    this.in = in;
    this.file = in.file;
  }

  final void run() {
    for (int left = in.u2(); left > 0; left--) {
      int start = in.at;
      String name = file.text(in.textIndex("attribute name"));
      int length = in.length();
      int end = in.at + length;
      if (in.version < firstVersionOf(name) || !read(name, end)) {
        disguise(start);
        in.at = end;
      } else if (in.at != end) {
        throw in.malformed("Wrong " + name + " attribute length " + length);
      } else if (!mayRepeat(name)) {
        if (has(name)) {
          throw in.malformed("Multiple '" + name + "' attributes");
        }
        seen.add(name);
      }
    }
  }

  /** Whether the table has had the attribute, which is one that may not repeat. */
  final boolean has(String name) {
    return seen.contains(name);
  }

  /**
   * Reads an attribute's contents, which should stop at {@code end}. This method knows those of
   * every declaration.
   *
   * @return false if the attribute means nothing in this table
   */
  boolean read(String name, int end) {
    switch (name) {
      case "Signature" -> in.textIndex("Signature attribute");
      // Reflection parses annotations, and reports what is wrong with them.
      case "RuntimeVisibleAnnotations",
          "RuntimeInvisibleAnnotations",
          "RuntimeVisibleTypeAnnotations",
          "RuntimeInvisibleTypeAnnotations" ->
          in.at = end;
      case "Synthetic", "Deprecated" -> {}
      default -> {
        return false;
      }
    }
    return true;
  }

  final void readClasses(String role) {
    for (int left = in.u2(); left > 0; left--) {
      in.index(PoolEntry.TAG_CLASS, role);
    }
  }

  private static int firstVersionOf(String name) {
    return switch (name) {
      case "Signature", "EnclosingMethod", "LocalVariableTypeTable", "AnnotationDefault" ->
          ClassFile.JAVA_5_VERSION;
      case "StackMapTable" -> ClassFile.JAVA_6_VERSION;
      case "BootstrapMethods" -> ClassFile.JAVA_7_VERSION;
      case "NestHost", "NestMembers" -> ClassFile.JAVA_11_VERSION;
      case "Record" -> ClassFile.JAVA_16_VERSION;
      case "PermittedSubclasses" -> ClassFile.JAVA_17_VERSION;
      default -> name.startsWith("Runtime") ? ClassFile.JAVA_5_VERSION : 0;
    };
  }

  private static boolean mayRepeat(String name) {
    return switch (name) {
      case "LineNumberTable",
          "LocalVariableTable",
          "LocalVariableTypeTable",
          "Exceptions",
          "Synthetic",
          "Deprecated" ->
          true;
      default -> false;
    };
  }

  /**
   * An attribute that is out of place, or too new for the file's version, must be ignored. The
   * class-file library goes by the name alone, so give it a name that no predefined attribute has.
   */
  private void disguise(int attribute) {
    for (int index = 1; index < file.poolSize(); index++) {
      if (file.tag(index) == PoolEntry.TAG_UTF8 && !isCapitalizedWord(file.text(index))) {
        file.setU2(attribute, index);
        return;
      }
    }
    file.setU2(attribute, file.first(file.thisClass()));
  }

  private static boolean isCapitalizedWord(String text) {
    return !text.isEmpty() && Character.isUpperCase(text.charAt(0)) && text.indexOf('/') < 0;
  }
}
