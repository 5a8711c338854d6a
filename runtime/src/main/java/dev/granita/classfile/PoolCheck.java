package dev.granita.classfile;

import static java.lang.classfile.constantpool.PoolEntry.TAG_CLASS;
import static java.lang.classfile.constantpool.PoolEntry.TAG_DOUBLE;
import static java.lang.classfile.constantpool.PoolEntry.TAG_DYNAMIC;
import static java.lang.classfile.constantpool.PoolEntry.TAG_FIELDREF;
import static java.lang.classfile.constantpool.PoolEntry.TAG_INTERFACE_METHODREF;
import static java.lang.classfile.constantpool.PoolEntry.TAG_INVOKE_DYNAMIC;
import static java.lang.classfile.constantpool.PoolEntry.TAG_LONG;
import static java.lang.classfile.constantpool.PoolEntry.TAG_METHODREF;
import static java.lang.classfile.constantpool.PoolEntry.TAG_METHOD_HANDLE;
import static java.lang.classfile.constantpool.PoolEntry.TAG_METHOD_TYPE;
import static java.lang.classfile.constantpool.PoolEntry.TAG_MODULE;
import static java.lang.classfile.constantpool.PoolEntry.TAG_NAME_AND_TYPE;
import static java.lang.classfile.constantpool.PoolEntry.TAG_PACKAGE;
import static java.lang.classfile.constantpool.PoolEntry.TAG_STRING;
import static java.lang.classfile.constantpool.PoolEntry.TAG_UTF8;
import static java.lang.invoke.MethodHandleInfo.REF_getField;
import static java.lang.invoke.MethodHandleInfo.REF_getStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeInterface;
import static java.lang.invoke.MethodHandleInfo.REF_invokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_invokeStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;
import static java.lang.invoke.MethodHandleInfo.REF_newInvokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_putField;
import static java.lang.invoke.MethodHandleInfo.REF_putStatic;

import java.lang.classfile.ClassFile;

/** The constant pool: JVMS 4.4. Each of the three passes relies on the one before. */
final class PoolCheck {
  private final FormatReader in;
  private final RawClassFile file;
  private final NameCheck names;
  private int bootstrapsNeeded;

  PoolCheck(FormatReader in, NameCheck names) {
    this.in = in;
    this.file = in.file;
    this.names = names;
  }

  /** Returns how many bootstrap methods the class must have. */
  int run() {
    if (file.poolSize() == 0) {
      throw in.malformed("Illegal constant pool size 0");
    }
    for (int index = 1; index < file.poolSize(); index++) {
      if (file.positionOf(index) != 0) {
        checkEncoding(index);
      }
    }
    for (int index = 1; index < file.poolSize(); index++) {
      checkReferences(index);
    }
    for (int index = 1; index < file.poolSize(); index++) {
      checkNames(index);
    }
    return bootstrapsNeeded;
  }

  private void checkEncoding(int index) {
    int tag = file.tag(index);
    switch (tag) {
      case TAG_UTF8 -> checkText(file.positionOf(index) + 3, file.first(index));
      case TAG_METHOD_HANDLE, TAG_METHOD_TYPE, TAG_INVOKE_DYNAMIC ->
          requireVersion(ClassFile.JAVA_7_VERSION, tag);
      case TAG_DYNAMIC -> requireVersion(ClassFile.JAVA_11_VERSION, tag);
      case TAG_LONG, TAG_DOUBLE -> {
        if (index == file.poolSize() - 1) {
          throw in.malformed("Invalid constant pool entry " + index);
        }
      }
      default -> {
        if (tag == TAG_MODULE || tag == TAG_PACKAGE) {
          FlagCheck.refuseModule(in, file.u2(file.endOfPool()));
        } else if (RawClassFile.sizeOf(tag) != 0) {
          return;
        }
        throw in.malformed("Unknown constant tag " + tag);
      }
    }
  }

  private void requireVersion(int version, int tag) {
    if (in.version < version) {
      throw in.malformed("Class file version does not support constant tag " + tag);
    }
  }

  private void checkText(int start, int length) {
    int end = start + length;
    for (int at = file.endOfAscii(start, end); at < end; at += file.widthAt(at)) {
      if (!isCharacter(at, end)) {
        throw in.malformed("Illegal UTF8 string in constant pool");
      }
    }
  }

  private boolean isCharacter(int at, int end) {
    int width = file.widthAt(at);
    int lead = file.u1(at);
    if (width == 1) {
      return lead != 0;
    } else if (lead < 0xc0 || lead >= 0xf0 || at + width > end) {
      return false;
    }
    char c = file.charAt(at);
    boolean isShortest = width == 2 ? c == 0 || c >= 0x80 : c >= 0x800;
    return (file.u1(at + 1) & 0xc0) == 0x80
        && (file.u1(at + width - 1) & 0xc0) == 0x80
        && (isShortest || in.version < ClassFile.JAVA_4_VERSION);
  }

  private void checkReferences(int index) {
    switch (file.tag(index)) {
      case TAG_CLASS, TAG_STRING, TAG_METHOD_TYPE -> require(file.first(index), TAG_UTF8);
      case TAG_FIELDREF, TAG_METHODREF, TAG_INTERFACE_METHODREF -> {
        require(file.first(index), TAG_CLASS);
        require(file.second(index), TAG_NAME_AND_TYPE);
      }
      case TAG_NAME_AND_TYPE -> {
        require(file.first(index), TAG_UTF8);
        require(file.second(index), TAG_UTF8);
      }
      case TAG_DYNAMIC, TAG_INVOKE_DYNAMIC -> {
        bootstrapsNeeded = Math.max(bootstrapsNeeded, file.first(index) + 1);
        require(file.second(index), TAG_NAME_AND_TYPE);
      }
      case TAG_METHOD_HANDLE -> require(handleTarget(index), targetTag(index));
      default -> {}
    }
  }

  private int handleKind(int index) {
    return file.u1(file.positionOf(index) + 1);
  }

  private int handleTarget(int index) {
    return file.u2(file.positionOf(index) + 2);
  }

  private int targetTag(int handle) {
    return switch (handleKind(handle)) {
      case REF_getField, REF_getStatic, REF_putField, REF_putStatic -> TAG_FIELDREF;
      case REF_invokeVirtual, REF_newInvokeSpecial -> TAG_METHODREF;
      case REF_invokeStatic, REF_invokeSpecial ->
          in.version >= ClassFile.JAVA_8_VERSION && file.tag(handleTarget(handle)) != TAG_METHODREF
              ? TAG_INTERFACE_METHODREF
              : TAG_METHODREF;
      case REF_invokeInterface -> TAG_INTERFACE_METHODREF;
      default -> throw in.malformed("Bad method handle kind at constant pool index " + handle);
    };
  }

  private void require(int index, int tag) {
    if (file.tag(index) != tag) {
      throw in.malformed("Invalid constant pool index " + index);
    }
  }

  private void checkNames(int index) {
    switch (file.tag(index)) {
      case TAG_CLASS -> names.className(file.first(index));
      case TAG_METHOD_TYPE -> names.methodDescriptor("", file.first(index));
      case TAG_NAME_AND_TYPE -> {
        if (file.text(file.second(index)).startsWith("(")) {
          names.method(file.first(index), file.second(index));
        } else {
          names.field(file.first(index), file.second(index));
        }
      }
      case TAG_FIELDREF, TAG_DYNAMIC -> requireDescriptor(index, false);
      case TAG_INTERFACE_METHODREF, TAG_INVOKE_DYNAMIC -> requireDescriptor(index, true);
      case TAG_METHODREF -> {
        requireDescriptor(index, true);
        if (file.memberName(index).equals("<clinit>")) {
          throw in.malformed("Bad method name at constant pool index " + index);
        }
      }
      case TAG_METHOD_HANDLE -> checkHandleName(index);
      default -> {}
    }
  }

  private void requireDescriptor(int index, boolean ofMethod) {
    String descriptor = file.text(file.memberDescriptor(index));
    if (descriptor.startsWith("(") != ofMethod) {
      throw names.illegalSignature(
          ofMethod ? "Method" : "Field", file.memberName(index), descriptor);
    }
  }

  private void checkHandleName(int index) {
    int kind = handleKind(index);
    if (kind >= REF_invokeVirtual
        && file.memberName(handleTarget(index)).equals("<init>")
            != (kind == REF_newInvokeSpecial)) {
      throw in.malformed("Bad method name at constant pool index " + index);
    }
  }
}
