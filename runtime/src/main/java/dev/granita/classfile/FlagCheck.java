package dev.granita.classfile;

import static dev.granita.classfile.FormatReader.formatError;
import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_ANNOTATION;
import static java.lang.classfile.ClassFile.ACC_BRIDGE;
import static java.lang.classfile.ClassFile.ACC_ENUM;
import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_INTERFACE;
import static java.lang.classfile.ClassFile.ACC_MODULE;
import static java.lang.classfile.ClassFile.ACC_NATIVE;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PROTECTED;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_STRICT;
import static java.lang.classfile.ClassFile.ACC_SUPER;
import static java.lang.classfile.ClassFile.ACC_SYNCHRONIZED;
import static java.lang.classfile.ClassFile.ACC_TRANSIENT;
import static java.lang.classfile.ClassFile.ACC_VOLATILE;

import java.lang.classfile.ClassFile;

/** The legal combinations of access flags: JVMS 4.1, 4.5 and 4.6. Old versions allow more. */
final class FlagCheck {
  private static final int VISIBILITY = ACC_PUBLIC | ACC_PRIVATE | ACC_PROTECTED;

  private FlagCheck() {}

  static void refuseModule(FormatReader in, int flags) {
    if ((flags & ACC_MODULE) != 0 && in.version >= ClassFile.JAVA_9_VERSION) {
      throw new BadClassException(
          NoClassDefFoundError.class,
          in.className + " is not a class because access_flag ACC_MODULE is set");
    }
  }

  /** Reads the flags of a class. An old interface is abstract whether it says so or not. */
  static int readClassFlags(FormatReader in) {
    int flags = in.u2();
    refuseModule(in, flags);
    boolean isInterface = (flags & ACC_INTERFACE) != 0;
    if (isInterface && in.version < ClassFile.JAVA_6_VERSION) {
      flags |= ACC_ABSTRACT;
      in.file.setU2(in.at - 2, flags);
    }
    int forbidden = sinceJava5(in, isInterface ? ACC_SUPER | ACC_ENUM : ACC_ANNOTATION);
    if (hasAll(flags, ACC_ABSTRACT | ACC_FINAL)
        || !fits(flags, isInterface ? ACC_ABSTRACT : 0, forbidden)) {
      throw formatError("Illegal class modifiers in class %s: 0x%X".formatted(in.className, flags));
    }
    return flags;
  }

  static void checkField(FormatReader in, int flags, boolean inInterface) {
    boolean isLegal =
        inInterface
            ? fits(
                flags,
                ACC_PUBLIC | ACC_STATIC | ACC_FINAL,
                ACC_VOLATILE | ACC_TRANSIENT | sinceJava5(in, ACC_ENUM))
            : !hasAll(flags, ACC_FINAL | ACC_VOLATILE);
    if (!isLegal || hasManyVisibilities(flags)) {
      throw formatError("Illegal field modifiers in class %s: 0x%X".formatted(in.className, flags));
    }
  }

  static void checkMethod(FormatReader in, int flags, String name, boolean inInterface) {
    if (!(inInterface ? suitsInterfaceMethod(in, flags) : suitsClassMethod(in, flags, name))) {
      throw formatError(
          "Method %s in class %s has illegal modifiers: 0x%X".formatted(name, in.className, flags));
    }
  }

  private static boolean suitsInterfaceMethod(FormatReader in, int flags) {
    if (in.version < ClassFile.JAVA_8_VERSION) {
      int lately = sinceJava5(in, ACC_PRIVATE | ACC_PROTECTED | ACC_SYNCHRONIZED | ACC_STRICT);
      return fits(flags, ACC_PUBLIC | ACC_ABSTRACT, ACC_STATIC | ACC_FINAL | ACC_NATIVE | lately);
    }
    return (flags & (ACC_PUBLIC | ACC_PRIVATE)) != 0
        && fits(flags, 0, ACC_PROTECTED | ACC_FINAL | ACC_NATIVE | ACC_SYNCHRONIZED)
        && suitsClassMethod(in, flags, "");
  }

  private static boolean suitsClassMethod(FormatReader in, int flags, String name) {
    int forbidden = 0;
    if (name.equals("<init>")) {
      forbidden = ACC_STATIC | ACC_FINAL | ACC_SYNCHRONIZED | ACC_NATIVE | ACC_ABSTRACT;
      forbidden |= sinceJava5(in, ACC_BRIDGE);
    } else if ((flags & ACC_ABSTRACT) != 0) {
      int strict = in.version < ClassFile.JAVA_17_VERSION ? ACC_STRICT : 0;
      forbidden = ACC_STATIC | ACC_FINAL | ACC_NATIVE | ACC_PRIVATE;
      forbidden |= sinceJava5(in, ACC_SYNCHRONIZED | strict);
    }
    return fits(flags, 0, forbidden) && !hasManyVisibilities(flags);
  }

  private static int sinceJava5(FormatReader in, int flags) {
    return in.version >= ClassFile.JAVA_5_VERSION ? flags : 0;
  }

  private static boolean hasManyVisibilities(int flags) {
    return Integer.bitCount(flags & VISIBILITY) > 1;
  }

  private static boolean hasAll(int flags, int wanted) {
    return (flags & wanted) == wanted;
  }

  private static boolean fits(int flags, int required, int forbidden) {
    return (flags & (required | forbidden)) == required;
  }
}
