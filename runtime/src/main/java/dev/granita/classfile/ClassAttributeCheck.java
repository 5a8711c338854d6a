package dev.granita.classfile;

import static java.lang.classfile.constantpool.PoolEntry.TAG_CLASS;

import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.HashSet;
import java.util.Set;

/** The attributes of a class. */
final class ClassAttributeCheck extends AttributeCheck {
  private final NameCheck names;
  private int bootstrapCount;

  ClassAttributeCheck(FormatReader in, NameCheck names) {
    super(in);
    this.names = names;
  }

  void run(int classFlags, int bootstrapsNeeded) {
    run();
    if (bootstrapCount < bootstrapsNeeded) {
      throw in.malformed(
          has("BootstrapMethods")
              ? "Short length on BootstrapMethods"
              : "Missing BootstrapMethods attribute");
    } else if (has("NestHost") && has("NestMembers")) {
      throw in.malformed("Conflicting NestHost and NestMembers attributes");
    } else if (has("PermittedSubclasses") && (classFlags & ClassFile.ACC_FINAL) != 0) {
      throw in.malformed("PermittedSubclasses attribute in final class");
    }
  }

  @Override
  boolean read(String name, int end) {
    switch (name) {
      case "SourceFile" -> in.textIndex("SourceFile attribute");
      case "SourceDebugExtension" -> in.at = end;
      case "InnerClasses" -> readInnerClasses(end);
      case "EnclosingMethod" -> {
        in.index(TAG_CLASS, "enclosing class");
        in.optionalIndex(PoolEntry.TAG_NAME_AND_TYPE, "enclosing method");
      }
      case "BootstrapMethods" -> readBootstrapMethods();
      case "NestHost" -> in.index(TAG_CLASS, "nest host");
      case "NestMembers" -> readClasses("nest member");
      case "PermittedSubclasses" -> readClasses("permitted subclass");
      case "Record" -> readComponents();
      default -> {
        return super.read(name, end);
      }
    }
    return true;
  }

  private void readInnerClasses(int end) {
    boolean isOld = in.version < ClassFile.JAVA_5_VERSION;
    Set<Long> entries = new HashSet<>();
    for (int left = in.u2(); left > 0; left--) {
      int inner = in.index(TAG_CLASS, "inner class");
      int outer = in.optionalIndex(TAG_CLASS, "outer class");
      int name = in.optionalIndex(PoolEntry.TAG_UTF8, "inner name");
      int flags = FlagCheck.readClassFlags(in);
      if (outer != 0 && file.className(outer).startsWith("[")) {
        throw in.malformed("Outer class is an array class in InnerClasses attribute");
      } else if (inner == outer) {
        throw in.malformed("Class is both outer and inner class");
      }
      long entry = (long) inner << 48 | (long) outer << 32 | (long) name << 16 | flags;
      if (!entries.add(entry) && !isOld) {
        throw in.malformed("Duplicate entry in InnerClasses attribute");
      }
    }
    if (isOld) {
      in.at = Math.max(in.at, end);
    }
  }

  private void readBootstrapMethods() {
    bootstrapCount = in.u2();
    for (int i = 0; i < bootstrapCount; i++) {
      in.index(PoolEntry.TAG_METHOD_HANDLE, "bootstrap method");
      for (int left = in.u2(); left > 0; left--) {
        int argument = in.u2();
        if (!isLoadable(file.tag(argument))) {
          throw in.malformed("argument_index " + argument + " has bad constant type");
        }
      }
    }
  }

  private static boolean isLoadable(int tag) {
    return switch (tag) {
      case PoolEntry.TAG_INTEGER,
          PoolEntry.TAG_FLOAT,
          PoolEntry.TAG_LONG,
          PoolEntry.TAG_DOUBLE,
          TAG_CLASS,
          PoolEntry.TAG_STRING,
          PoolEntry.TAG_METHOD_HANDLE,
          PoolEntry.TAG_METHOD_TYPE,
          PoolEntry.TAG_DYNAMIC ->
          true;
      default -> false;
    };
  }

  private void readComponents() {
    for (int left = in.u2(); left > 0; left--) {
      names.field(in.textIndex("component name"), in.textIndex("component descriptor"));
      new AttributeCheck(in).run();
    }
  }
}
