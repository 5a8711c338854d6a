package dev.granita.classfile;

import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.constantpool.PoolEntry.TAG_CLASS;

import java.lang.classfile.ClassFile;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Format checking: JVMS 4.8. What passes can be read through the class-file library without
 * failure, the code and the annotations aside. To that end it rewrites, in place, the few flags and
 * attributes that a VM must take for something other than what they say.
 */
final class FormatCheck {
  private static final int MAX_ARGUMENT_WORDS = 255;

  private final FormatReader in;
  private final RawClassFile file;
  private final NameCheck names;
  private boolean isInterface;

  FormatCheck(byte[] bytes, String shownName) {
    file = new RawClassFile(bytes);
    in = new FormatReader(file, shownName);
    names = new NameCheck(in);
  }

  void run(@Nullable String expectedName) {
    int bootstrapsNeeded = new PoolCheck(in, names).run();
    int flags = FlagCheck.readClassFlags(in);
    isInterface = (flags & ClassFile.ACC_INTERFACE) != 0;
    String name = plainClass(in.index(TAG_CLASS, "this class"), "class");
    if (expectedName != null && !expectedName.equals(name)) {
      throw new BadClassException(
          NoClassDefFoundError.class, expectedName + " (wrong name: " + name + ")");
    }
    in.className = name;
    readSupertypes();
    Set<String> declared = new HashSet<>();
    for (int left = in.u2(); left > 0; left--) {
      readField(declared);
    }
    for (int left = in.u2(); left > 0; left--) {
      readMethod(declared);
    }
    new ClassAttributeCheck(in, names).run(flags, bootstrapsNeeded);
    if (in.at != file.length()) {
      throw FormatReader.formatError("Extra bytes at the end of class file " + name);
    }
  }

  private String plainClass(int index, String role) {
    String name = file.className(index);
    if (name.startsWith("[")) {
      throw in.malformed("Bad " + role + " name");
    }
    return name;
  }

  /** Only {@code Object} has no superclass, and it comes from the JDK's image. */
  private void readSupertypes() {
    int superclass = in.u2();
    if (file.tag(superclass) != TAG_CLASS) {
      throw in.malformed("Invalid superclass index " + superclass);
    } else if (!plainClass(superclass, "superclass").equals("java/lang/Object") && isInterface) {
      throw in.malformed("Interfaces must have java.lang.Object as superclass");
    }
    Set<String> interfaces = new HashSet<>();
    for (int left = in.u2(); left > 0; left--) {
      String name = plainClass(in.index(TAG_CLASS, "interface name"), "interface");
      if (!interfaces.add(name)) {
        throw in.malformed("Duplicate interface name \"" + name + "\"");
      }
    }
  }

  private void readField(Set<String> declared) {
    int flags = in.u2();
    FlagCheck.checkField(in, flags, isInterface);
    int name = in.textIndex("field name");
    int descriptor = in.textIndex("field signature");
    names.field(name, descriptor);
    declare(declared, "field", file.text(name), file.text(descriptor));
    new FieldAttributeCheck(in, (flags & ACC_STATIC) != 0, file.text(descriptor)).run();
  }

  private void readMethod(Set<String> declared) {
    int start = in.at;
    int flags = in.u2();
    int nameIndex = in.textIndex("method name");
    int descriptor = in.textIndex("method signature");
    int words = names.method(nameIndex, descriptor);
    String name = file.text(nameIndex);
    if (name.equals("<clinit>")) {
      if ((flags & ACC_STATIC) == 0 && in.version >= ClassFile.JAVA_7_VERSION) {
        throw in.malformed("Method <clinit> is not static");
      }
      flags = ACC_STATIC;
      file.setU2(start, flags);
    } else if (isInterface && name.equals("<init>")) {
      throw in.malformed("Interface cannot have a method named <init>");
    } else {
      FlagCheck.checkMethod(in, flags, name, isInterface);
    }
    words += (flags & ACC_STATIC) == 0 ? 1 : 0;
    if (words > MAX_ARGUMENT_WORDS) {
      throw in.malformed("Too many arguments in method signature");
    }
    declare(declared, "method", name, file.text(descriptor));
    AttributeCheck attributes = new MethodAttributeCheck(in, names, words);
    attributes.run();
    boolean needsCode = (flags & (ClassFile.ACC_NATIVE | ClassFile.ACC_ABSTRACT)) == 0;
    if (attributes.has("Code") != needsCode) {
      throw in.malformed(
          needsCode
              ? "Absent Code attribute in method that is not native or abstract"
              : "Code attribute in native or abstract methods");
    }
  }

  private void declare(Set<String> declared, String what, String name, String descriptor) {
    if (!declared.add(String.join(".", name, descriptor))) {
      throw in.malformed(
          "Duplicate %s name \"%s\" with signature \"%s\"".formatted(what, name, descriptor));
    }
  }
}
