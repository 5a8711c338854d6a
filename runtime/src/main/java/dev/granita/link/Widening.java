package dev.granita.link;

import dev.granita.classfile.Kind;

/** The widening primitive conversions (JLS 5.1.2), on values boxed as in a call. */
public final class Widening {
  private Widening() {}

  public static boolean isAllowed(Kind from, Kind to) {
    return switch (from) {
      case BOOLEAN -> to == Kind.BOOLEAN;
      case BYTE -> to == Kind.BYTE || isAllowed(Kind.SHORT, to);
      case CHAR, SHORT -> to == from || isAllowed(Kind.INT, to);
      case INT -> to == Kind.INT || isAllowed(Kind.LONG, to);
      case LONG -> to == Kind.LONG || isAllowed(Kind.FLOAT, to);
      case FLOAT -> to == Kind.FLOAT || to == Kind.DOUBLE;
      case DOUBLE -> to == Kind.DOUBLE;
      case REFERENCE, VOID -> false;
    };
  }

  /** With constant kinds, this compiles to the conversion alone. */
  public static Object apply(Object value, Kind from, Kind to) {
    if (from.onStack() == to.onStack()) {
      return value;
    } else if (from == Kind.FLOAT) {
      return (double) (Float) value;
    }
    long integer = from == Kind.LONG ? (Long) value : (long) (Integer) value;
    if (to == Kind.LONG) {
      return integer;
    }
    return to == Kind.FLOAT ? (Object) (float) integer : (Object) (double) integer;
  }
}
