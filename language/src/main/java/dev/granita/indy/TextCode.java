package dev.granita.indy;

import dev.granita.classfile.Kind;
import dev.granita.model.GuestClass;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;

/** Emits the code that turns values into text, as string concatenation does. */
final class TextCode {
  /** A guess at the length of a value's text, to size a builder. */
  static final int VALUE_LENGTH = 12;

  private static final ClassDesc BUILDER = ClassDesc.of("java.lang.StringBuilder");
  private static final MethodTypeDesc TO_STRING = MethodTypeDesc.of(ConstantDescs.CD_String);

  private TextCode() {}

  static void newBuilder(CodeBuilder code, int capacity) {
    code.new_(BUILDER)
        .dup()
        .loadConstant(capacity)
        .invokespecial(
            BUILDER, "<init>", MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_int));
  }

  static void append(CodeBuilder code, String text) {
    if (text.length() == 1) {
      callAppend(code.loadConstant((int) text.charAt(0)), ConstantDescs.CD_char);
    } else {
      callAppend(code.ldc(text), ConstantDescs.CD_String);
    }
  }

  /** Appends the value on top of the stack to the builder under it. */
  static void append(CodeBuilder code, GuestClass type) {
    callToString(code, type);
    callAppend(code, printedAs(type));
  }

  static void finishBuilder(CodeBuilder code) {
    code.invokevirtual(BUILDER, "toString", TO_STRING);
  }

  /** Replaces the value on top of the stack by a string that is not null. */
  static void stringify(CodeBuilder code, GuestClass type) {
    if (type.kind() == Kind.REFERENCE) {
      callToString(code, type);
      Label done = code.newLabel();
      code.dup().ifnonnull(done).pop().ldc("null").labelBinding(done);
    } else {
      code.invokestatic(
          ConstantDescs.CD_String,
          "valueOf",
          MethodTypeDesc.of(ConstantDescs.CD_String, printedAs(type)));
    }
  }

  /** Leaves null as it is. The call is made here so that each site has its own inline cache. */
  private static void callToString(CodeBuilder code, GuestClass type) {
    if (type.kind() == Kind.REFERENCE && !CallType.isBootClass(type, "java/lang/String")) {
      Label present = code.newLabel();
      Label done = code.newLabel();
      code.dup().ifnonnull(present).pop().aconst_null().goto_(done);
      code.labelBinding(present).invokevirtual(ConstantDescs.CD_Object, "toString", TO_STRING);
      code.labelBinding(done);
    }
  }

  private static void callAppend(CodeBuilder code, ClassDesc parameter) {
    code.invokevirtual(BUILDER, "append", MethodTypeDesc.of(BUILDER, parameter));
  }

  private static ClassDesc printedAs(GuestClass type) {
    return switch (type.kind()) {
      case REFERENCE -> ConstantDescs.CD_String;
      case BYTE, SHORT -> ConstantDescs.CD_int;
      default -> CallType.symbolOf(type);
    };
  }
}
