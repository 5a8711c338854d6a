package dev.granita.tool;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;

/** Java's binary operators, on interop values. Strings compare by their text. */
final class Operations {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

  private Operations() {}

  static Expression binary(Expression left, String operator, Expression right) {
    if (operator.equals("&&") || operator.equals("||")) {
      boolean decisive = operator.equals("||");
      return scope ->
          INTEROP.asBoolean(left.evaluate(scope)) == decisive
              ? decisive
              : INTEROP.asBoolean(right.evaluate(scope));
    }
    return scope -> apply(left.evaluate(scope), operator, right.evaluate(scope));
  }

  private static Object apply(Object left, String operator, Object right) throws InteropException {
    if (operator.equals("+") && (left instanceof String || right instanceof String)) {
      return "" + INTEROP.toDisplayString(left, true) + INTEROP.toDisplayString(right, true);
    }
    Object a = left instanceof Character letter ? (Object) (int) letter : left;
    Object b = right instanceof Character letter ? (Object) (int) letter : right;
    if (a instanceof Number x && b instanceof Number y) {
      return onNumbers(x, operator, y);
    } else if (operator.equals("==") || operator.equals("!=")) {
      return (a.equals(b) || INTEROP.isIdentical(a, b, INTEROP)) == operator.equals("==");
    }
    throw UnsupportedMessageException.create();
  }

  private static Object onNumbers(Number a, String operator, Number b) {
    if (a instanceof Double || b instanceof Double) {
      return onDoubles(a.doubleValue(), operator, b.doubleValue());
    } else if (a instanceof Float || b instanceof Float) {
      Object result = onDoubles(a.floatValue(), operator, b.floatValue());
      return result instanceof Double number ? (Object) number.floatValue() : result;
    }
    Object result = onLongs(a.longValue(), operator, b.longValue());
    boolean isWide = a instanceof Long || b instanceof Long;
    return result instanceof Long number && !isWide ? (Object) number.intValue() : result;
  }

  private static Object onLongs(long a, String operator, long b) {
    if (b == 0 && (operator.equals("/") || operator.equals("%"))) {
      throw new EvaluationException("/ by zero");
    }
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "%" -> a % b;
      default -> onDoubles(Long.compare(a, b), operator, 0);
    };
  }

  private static Object onDoubles(double a, String operator, double b) {
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "%" -> a % b;
      case "<" -> a < b;
      case "<=" -> a <= b;
      case ">" -> a > b;
      case ">=" -> a >= b;
      case "==" -> a == b;
      default -> a != b;
    };
  }
}
