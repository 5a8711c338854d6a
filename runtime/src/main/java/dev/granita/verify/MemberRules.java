package dev.granita.verify;

import dev.granita.classfile.RawClassFile;
import java.lang.classfile.ClassFile;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.PoolEntry;

/** The rules of the instructions that use a field, a method or a constant. */
final class MemberRules {
  private final MethodBody method;
  private final Frame frame;
  private final ClassTypes types;
  private final RawClassFile file;

  MemberRules(MethodBody method, Frame frame) {
    this.method = method;
    this.frame = frame;
    types = method.types;
    file = method.file;
  }

  /** What an {@code ldc} of any width pushes, or {@code TOP} if its entry is not loadable. */
  static int typeOfConstant(MethodBody method, int bci) {
    int index =
        method.code.opcodeAt(bci) == Opcode.LDC ? method.code.u1(bci + 1) : method.code.u2(bci + 1);
    ClassTypes types = method.types;
    return switch (types.file.tag(index)) {
      case PoolEntry.TAG_INTEGER -> Types.INT;
      case PoolEntry.TAG_FLOAT -> Types.FLOAT;
      case PoolEntry.TAG_LONG -> Types.LONG;
      case PoolEntry.TAG_DOUBLE -> Types.DOUBLE;
      case PoolEntry.TAG_STRING -> types.named("java/lang/String");
      case PoolEntry.TAG_CLASS ->
          types.file.version() < ClassFile.JAVA_5_VERSION
              ? Types.TOP
              : types.named("java/lang/Class");
      case PoolEntry.TAG_METHOD_TYPE -> types.named("java/lang/invoke/MethodType");
      case PoolEntry.TAG_METHOD_HANDLE -> types.named("java/lang/invoke/MethodHandle");
      case PoolEntry.TAG_DYNAMIC -> types.fieldType(types.file.memberDescriptor(index));
      default -> Types.TOP;
    };
  }

  void accessField(Opcode opcode, int index) {
    int type = types.fieldType(file.memberDescriptor(index));
    boolean isWrite = opcode == Opcode.PUTFIELD || opcode == Opcode.PUTSTATIC;
    if (isWrite) {
      frame.pop(type);
    }
    if (opcode == Opcode.PUTFIELD && isEarlyWrite(index)) {
      frame.popWord();
    } else if (opcode == Opcode.PUTFIELD || opcode == Opcode.GETFIELD) {
      if (Types.isArray(ownerOf(index))) {
        throw method.error("Expecting reference to class");
      }
      checkProtected(frame.pop(ownerOf(index)), index);
    }
    if (!isWrite) {
      frame.push(type);
    }
  }

  /** A constructor may set its class's own fields before it calls another constructor. */
  private boolean isEarlyWrite(int index) {
    return frame.depth > 0
        && frame.stack[frame.depth - 1] == Types.UNINITIALIZED_THIS
        && ownerOf(index) == types.current
        && method.subtyping.hierarchy.declaresField(
            file.memberName(index), file.text(file.memberDescriptor(index)));
  }

  /** Returns the uninitialized type that the call initializes, or {@code TOP}. */
  int invoke(Opcode opcode, int index) {
    int[] signature = types.signature(file.memberDescriptor(index));
    boolean isSpecial = opcode == Opcode.INVOKESPECIAL;
    if (isSpecial && file.memberName(index).equals("<init>")) {
      popArguments(signature);
      return construct(index);
    } else if (isSpecial) {
      checkSpecialOwner(index);
    }
    popArguments(signature);
    if (isSpecial) {
      frame.pop(types.current);
    } else if (opcode == Opcode.INVOKEVIRTUAL) {
      checkProtected(frame.pop(ownerOf(index)), index);
    } else if (opcode == Opcode.INVOKEINTERFACE) {
      frame.pop(ownerOf(index));
    }
    pushResult(signature);
    return Types.TOP;
  }

  void popArguments(int[] signature) {
    for (int i = signature.length - 2; i >= 0; i--) {
      frame.pop(signature[i]);
    }
  }

  void pushResult(int[] signature) {
    int result = signature[signature.length - 1];
    if (result != Types.VOID) {
      frame.push(result);
    }
  }

  private int construct(int index) {
    int owner = ownerOf(index);
    int object = frame.popWord();
    if (!Types.isUninitialized(object)) {
      throw method.mismatch("Bad operand type when invoking <init>", object, "uninitialized");
    }
    int type = method.classUnderConstruction(object);
    if (object == Types.UNINITIALIZED_THIS) {
      if (owner != type && owner != superclass()) {
        throw method.error("Bad <init> method call");
      }
    } else if (owner != type) {
      throw method.error("Call to wrong <init> method");
    } else {
      checkProtected(type, index);
    }
    frame.initialize(object, type);
    return object;
  }

  private void checkSpecialOwner(int index) {
    int owner = ownerOf(index);
    if (owner == types.current || owner == superclass() || isDirectInterface(owner)) {
      return;
    } else if (!method.subtyping.isAssignable(types.current, owner)) {
      throw method.error(
          "Bad invokespecial instruction: current class isn't assignable to reference class.");
    } else if (file.tag(index) == PoolEntry.TAG_INTERFACE_METHODREF) {
      throw method.error(
          "Bad invokespecial instruction: interface method reference is in an indirect superinterface.");
    }
  }

  private int superclass() {
    return file.superclass() == 0 ? Types.TOP : types.classAt(file.superclass());
  }

  private boolean isDirectInterface(int type) {
    for (int at = file.interfaces() + 2; at < file.fields(); at += 2) {
      if (types.classAt(file.u2(at)) == type) {
        return true;
      }
    }
    return false;
  }

  private int ownerOf(int member) {
    return types.classAt(file.first(member));
  }

  private void checkProtected(int receiver, int member) {
    if (!method.subtyping.passesProtectedCheck(receiver, member)) {
      throw method.mismatch(
          "Bad access to protected data", receiver, types.describe(types.current));
    }
  }
}
