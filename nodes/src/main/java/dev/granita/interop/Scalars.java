package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.granita.classfile.Kind;
import dev.granita.link.Classes;
import dev.granita.link.Widening;
import dev.granita.model.InstanceClass;
import org.jspecify.annotations.Nullable;

/** The interop values that Java has as primitives and strings. */
final class Scalars {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  private Scalars() {}

  /** The primitive kind of a host box, or {@code REFERENCE} for anything else. */
  static Kind kindOf(Object value) {
    if (value instanceof Integer) {
      return Kind.INT;
    } else if (value instanceof Double) {
      return Kind.DOUBLE;
    } else if (value instanceof Long) {
      return Kind.LONG;
    } else if (value instanceof Boolean) {
      return Kind.BOOLEAN;
    } else if (value instanceof Float) {
      return Kind.FLOAT;
    } else if (value instanceof Character) {
      return Kind.CHAR;
    } else if (value instanceof Byte) {
      return Kind.BYTE;
    }
    return value instanceof Short ? Kind.SHORT : Kind.REFERENCE;
  }

  /** A host box as a call passes it. */
  static Object asInCall(Object box) {
    if (box instanceof Boolean truth) {
      return truth ? 1 : 0;
    } else if (box instanceof Character letter) {
      return (int) letter;
    } else if (box instanceof Byte small) {
      return (int) small;
    }
    return box instanceof Short small ? (Object) (int) small : box;
  }

  /** The guest class of a plain value, if it is a box or a string. */
  static @Nullable InstanceClass classOf(Border border, Object plain) {
    Classes classes = border.jvm.classes();
    Kind kind = kindOf(plain);
    if (kind != Kind.REFERENCE) {
      return classes.boxes().wrapperClass(kind);
    }
    return plain instanceof String ? classes.bootClass("java/lang/String") : null;
  }

  /**
   * Another language's null, boolean, string or number as the host's. The rest stay as they are.
   */
  @TruffleBoundary
  static Object plain(Object given) {
    Object value = given instanceof LanguageView view ? view.value : given;
    if (value instanceof JavaValue || value instanceof String || kindOf(value) != Kind.REFERENCE) {
      return value;
    }
    InteropLibrary interop = InteropLibrary.getUncached(value);
    try {
      if (interop.isNull(value)) {
        return NullValue.INSTANCE;
      } else if (interop.isString(value)) {
        return interop.asString(value);
      } else if (interop.isBoolean(value)) {
        return interop.asBoolean(value);
      } else if (!interop.isNumber(value) || isBigInteger(value)) {
        return value;
      } else if (interop.fitsInInt(value)) {
        return interop.asInt(value);
      } else if (interop.fitsInLong(value)) {
        return interop.asLong(value);
      }
      return interop.fitsInDouble(value) ? (Object) interop.asDouble(value) : value;
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  private static boolean isBigInteger(Object number) {
    String name = typeName(number);
    return name.equals("java.math.BigInteger") || name.equals("bigint");
  }

  /** What the value's own language calls its type. */
  @TruffleBoundary
  static String typeName(Object value) {
    if (!(value instanceof TruffleObject)) {
      return kindOf(value) == Kind.REFERENCE
          ? "java.lang.String"
          : kindOf(value).hostClass().getName();
    }
    try {
      return INTEROP.hasMetaObject(value)
          ? INTEROP.asString(INTEROP.getMetaQualifiedName(INTEROP.getMetaObject(value)))
          : INTEROP.isNull(value) ? "null" : "foreign object";
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  /** The value as a call passes the given primitive kind, or null if that would lose anything. */
  @TruffleBoundary
  static @Nullable Object exactly(Kind kind, Object value) {
    if (value instanceof Character letter && kind != Kind.BOOLEAN) {
      return Widening.isAllowed(Kind.CHAR, kind)
          ? Widening.apply((int) letter, Kind.CHAR, kind)
          : null;
    }
    InteropLibrary interop = InteropLibrary.getUncached(value);
    try {
      return switch (kind) {
        case BOOLEAN -> interop.isBoolean(value) ? asInCall(interop.asBoolean(value)) : null;
        case BYTE -> interop.fitsInByte(value) ? (Object) interop.asInt(value) : null;
        case SHORT -> interop.fitsInShort(value) ? (Object) interop.asInt(value) : null;
        case CHAR -> asChar(interop, value);
        case INT -> interop.fitsInInt(value) ? (Object) interop.asInt(value) : null;
        case LONG -> interop.fitsInLong(value) ? (Object) interop.asLong(value) : null;
        case FLOAT -> interop.fitsInFloat(value) ? (Object) interop.asFloat(value) : null;
        case DOUBLE -> interop.fitsInDouble(value) ? (Object) interop.asDouble(value) : null;
        case REFERENCE, VOID -> null;
      };
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  private static @Nullable Integer asChar(InteropLibrary interop, Object value)
      throws UnsupportedMessageException {
    if (value instanceof String text) {
      return text.length() == 1 ? Integer.valueOf(text.charAt(0)) : null;
    }
    int code = interop.fitsInInt(value) ? interop.asInt(value) : -1;
    return code == (char) code ? Integer.valueOf(code) : null;
  }
}
