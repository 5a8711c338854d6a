package dev.granita.classfile;

import java.lang.classfile.BootstrapMethodEntry;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassReader;
import java.lang.classfile.constantpool.DynamicConstantPoolEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses class files, and refuses a bad one in HotSpot's words. */
public final class ClassFiles {
  private static final ClassFile PARSER =
      ClassFile.of(
          ClassFile.DebugElementsOption.DROP_DEBUG, ClassFile.LineNumbersOption.DROP_LINE_NUMBERS);
  private static final int HEADER_BYTES = 8;

  private ClassFiles() {}

  /** Parses a class file that is known to be well formed. */
  public static ClassModel parseTrusted(byte[] bytes) {
    ClassModel model = PARSER.parse(bytes);
    decodeTexts(model);
    return model;
  }

  /** As {@link #parse(String, byte[], boolean)}, without preview features. */
  public static ClassModel parse(@Nullable String expectedName, byte[] bytes) {
    return parse(expectedName, bytes, false);
  }

  /**
   * Checks a class file's format, and parses it. The bytes then belong to the result.
   *
   * @param expectedName the internal name that the class must have, if any
   * @throws BadClassException if it is malformed, or has a version that this VM does not run
   */
  public static ClassModel parse(
      @Nullable String expectedName, byte[] bytes, boolean allowsPreview) {
    String name = expectedName != null ? expectedName : "<Unknown>";
    checkHeader(name, bytes, allowsPreview);
    try {
      new FormatCheck(bytes, name).run(expectedName);
    } catch (IndexOutOfBoundsException e) {
      throw FormatReader.truncated();
    }
    return parseTrusted(bytes);
  }

  /**
   * Use this in place of {@code entry.bootstrap()}. The library fills a class's table of bootstrap
   * methods at its first use, and a second thread would see the table half full.
   */
  public static BootstrapMethodEntry bootstrapOf(DynamicConstantPoolEntry entry) {
    synchronized (entry.constantPool()) {
      return entry.bootstrap();
    }
  }

  /** It is empty, and every constructor ends in it. */
  public static boolean isObjectConstructor(MemberRefEntry member) {
    return member.owner().name().equalsString("java/lang/Object")
        && member.name().equalsString("<init>")
        && member.type().equalsString("()V");
  }

  /** A copy of the class file that a model was parsed from. */
  public static byte[] bytesOf(ClassModel model) {
    ClassReader reader = (ClassReader) model.constantPool();
    return reader.readBytes(0, reader.classfileLength());
  }

  private static void checkHeader(String name, byte[] bytes, boolean allowsPreview) {
    if (bytes.length < HEADER_BYTES) {
      throw FormatReader.truncated();
    }
    ByteBuffer header = ByteBuffer.wrap(bytes);
    int magic = header.getInt();
    if (magic != ClassFile.MAGIC_NUMBER) {
      throw FormatReader.formatError(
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
      if (major == latest && allowsPreview) {
        return;
      }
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
      throw new BadClassException(UnsupportedClassVersionError.class, problem);
    }
  }

  /**
   * Decodes a class's texts before other threads can see it. The library would do that at first
   * use, with plain stores, and a thread that raced with it could read null.
   */
  private static void decodeTexts(ClassModel model) {
    var pool = model.constantPool();
    for (int index = 1; index < pool.size(); index++) {
      try {
        PoolEntry entry = pool.entryByIndex(index);
        index += entry.width() - 1;
        if (entry instanceof Utf8Entry text) {
          Objects.requireNonNull(text.stringValue());
        }
      } catch (IllegalArgumentException _) {
        // An entry that the library refuses is an error only if it is used.
      }
    }
  }
}
