package dev.granita.indy;

import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/** The conversions between a functional interface's method and the method that implements it. */
final class Conversions {
  static final ClassDesc NUMBER = ClassDesc.of("java.lang.Number");

  /** Each kind widens to those after it, except that none widens to {@code char}. */
  private static final String WIDENING_ORDER = "BSCIJFD";

  private Conversions() {}

  /** Whether an argument converts with no cast that could fail. */
  static boolean acceptsArgument(Classes classes, GuestClass from, GuestClass to) {
    if (from.kind() != Kind.REFERENCE) {
      return to.kind() == Kind.REFERENCE
          ? from.kind() != Kind.VOID && classes.bootClass(boxName(from.kind())).isSubtypeOf(to)
          : widens(from.kind(), to.kind());
    }
    return to.kind() == Kind.REFERENCE ? from.isSubtypeOf(to) : widens(unboxed(from), to.kind());
  }

  static boolean acceptsResult(Classes classes, GuestClass from, GuestClass to) {
    boolean isCast =
        from.kind() == Kind.REFERENCE
            && (to.kind() == Kind.REFERENCE || unboxed(from) == Kind.REFERENCE);
    return to.kind() == Kind.VOID || isCast || acceptsArgument(classes, from, to);
  }

  /** Converts the value on top of the stack, between types that one of the tests accepted. */
  static void emit(CodeBuilder code, GuestClass from, GuestClass to) {
    if (from == to) {
      return;
    }
    if (to.kind() == Kind.VOID) {
      code.with(StackInstruction.of(from.kind().isWide() ? Opcode.POP2 : Opcode.POP));
    } else if (from.kind() == Kind.REFERENCE && to.kind() == Kind.REFERENCE) {
      if (!from.isSubtypeOf(to)) {
        code.checkcast(CallType.symbolOf(to));
      }
    } else if (from.kind() == Kind.REFERENCE) {
      unbox(code, from, to);
    } else if (to.kind() == Kind.REFERENCE) {
      ClassDesc box = boxOf(from.kind());
      code.invokestatic(box, "valueOf", MethodTypeDesc.of(box, CallType.symbolOf(from)));
    } else {
      code.conversion(CallType.kindOf(from), CallType.kindOf(to));
    }
  }

  private static void unbox(CodeBuilder code, GuestClass from, GuestClass to) {
    Kind boxed = unboxed(from);
    if (boxed != Kind.REFERENCE) {
      callValueMethod(code, boxOf(boxed), boxed);
      if (boxed != to.kind()) {
        code.conversion(TypeKind.from(boxed.hostClass()), CallType.kindOf(to));
      }
    } else {
      Kind kind = to.kind();
      ClassDesc box = kind == Kind.CHAR || kind == Kind.BOOLEAN ? boxOf(kind) : NUMBER;
      callValueMethod(code.checkcast(box), box, kind);
    }
  }

  /** Calls {@code intValue} or its like. */
  static void callValueMethod(CodeBuilder code, ClassDesc box, Kind kind) {
    code.invokevirtual(
        box,
        kind.hostClass().getName() + "Value",
        MethodTypeDesc.of(TypeKind.from(kind.hostClass()).upperBound()));
  }

  static ClassDesc boxOf(Kind kind) {
    return ClassDesc.ofInternalName(boxName(kind));
  }

  private static boolean widens(Kind from, Kind to) {
    int rank = WIDENING_ORDER.indexOf(from.letter());
    return from == to
        || (rank >= 0 && to != Kind.CHAR && rank < WIDENING_ORDER.indexOf(to.letter()));
  }

  /** The primitive kind that a class boxes, or {@code REFERENCE} if it is not a box. */
  private static Kind unboxed(GuestClass type) {
    for (Kind kind : Kind.values()) {
      if (CallType.isBootClass(type, boxName(kind))) {
        return kind;
      }
    }
    return Kind.REFERENCE;
  }

  private static String boxName(Kind kind) {
    return switch (kind) {
      case BOOLEAN -> "java/lang/Boolean";
      case BYTE -> "java/lang/Byte";
      case CHAR -> "java/lang/Character";
      case SHORT -> "java/lang/Short";
      case INT -> "java/lang/Integer";
      case LONG -> "java/lang/Long";
      case FLOAT -> "java/lang/Float";
      case DOUBLE -> "java/lang/Double";
      case VOID -> "java/lang/Void";
      case REFERENCE -> "java/lang/Object";
    };
  }
}
