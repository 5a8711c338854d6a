package dev.granita.classfile;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Parses class files, and refuses a bad one in HotSpot's words. */
public final class ClassFiles {
  private static final ClassFile PARSER =
      ClassFile.of(
          ClassFile.DebugElementsOption.DROP_DEBUG, ClassFile.LineNumbersOption.DROP_LINE_NUMBERS);
  private static final int HEADER_BYTES = 8;

  private ClassFiles() {}

  /** Parses, lazily, a class file that is known to be well formed. */
  public static ClassModel parseTrusted(byte[] bytes) {
    return PARSER.parse(bytes);
  }

  /**
   * Parses a class file, and checks all that loading will read of it.
   *
   * @throws ClassFormatError if it is malformed, or has a version that this VM does not run
   */
  public static ClassModel parse(String name, byte[] bytes) {
    checkHeader(name, bytes);
    ClassModel model;
    try {
      model = PARSER.parse(bytes);
      model.attributes();
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw truncated();
    }
    if (parses(Arrays.copyOf(bytes, bytes.length - 1))) {
      throw new ClassFormatError("Extra bytes at the end of class file " + name);
    }
    try {
      checkNames(model);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new ClassFormatError(e.getMessage() + " in class file " + name);
    }
    return model;
  }

  private static boolean parses(byte[] bytes) {
    try {
      return PARSER.parse(bytes).attributes() != null;
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      return false;
    }
  }

  private static void checkHeader(String name, byte[] bytes) {
    if (bytes.length < HEADER_BYTES) {
      throw truncated();
    }
    ByteBuffer header = ByteBuffer.wrap(bytes);
    int magic = header.getInt();
    if (magic != ClassFile.MAGIC_NUMBER) {
      throw new ClassFormatError(
          "Incompatible magic value " + Integer.toUnsignedString(magic) + " in class file " + name);
    }
    int minor = header.getChar();
    int major = header.getChar();
    String version = "(class file version " + major + "." + minor + ")";
    int latest = ClassFile.JAVA_25_VERSION;
    String problem = null;
    if (major < ClassFile.JAVA_1_VERSION) {
      problem = name + " " + version + " was compiled with an invalid major version";
    } else if (major > latest) {
      problem =
          name
              + " has been compiled by a more recent version of the Java Runtime "
              + version
              + ", this version of the Java Runtime only recognizes class file versions up to "
              + latest
              + ".0";
    } else if (major >= ClassFile.JAVA_12_VERSION && minor == ClassFile.PREVIEW_MINOR_VERSION) {
      problem =
          major == latest
              ? "Preview features are not enabled for "
                  + name
                  + " "
                  + version
                  + ". Try running with '--enable-preview'"
              : name
                  + " "
                  + version
                  + " was compiled with preview features that are unsupported. This version of"
                  + " the Java Runtime only recognizes preview features for class file version "
                  + latest
                  + ".65535";
    } else if (major >= ClassFile.JAVA_12_VERSION && minor != 0) {
      problem = name + " " + version + " was compiled with an invalid non-zero minor version";
    }
    if (problem != null) {
      throw new UnsupportedClassVersionError(problem);
    }
  }

  /** The library decodes on demand, so decode now what would otherwise fail in the VM later. */
  @SuppressWarnings({"ReturnValueIgnored", "CheckReturnValue"})
  private static void checkNames(ClassModel model) {
    model.thisClass().asInternalName();
    model.superclass().ifPresent(ClassEntry::asInternalName);
    model.interfaces().forEach(ClassEntry::asInternalName);
    for (FieldModel field : model.fields()) {
      field.fieldName().stringValue();
      field.attributes();
      Signature.parse("()" + field.fieldType().stringValue());
    }
    for (MethodModel method : model.methods()) {
      method.methodName().stringValue();
      Signature.parse(method.methodType().stringValue());
      int bodiless = method.flags().flagsMask() & (ClassFile.ACC_ABSTRACT | ClassFile.ACC_NATIVE);
      if (bodiless == 0 && method.code().isEmpty()) {
        throw new IllegalArgumentException(
            "Absent Code attribute in method that is not native or abstract");
      }
    }
  }

  private static ClassFormatError truncated() {
    return new ClassFormatError("Truncated class file");
  }
}
