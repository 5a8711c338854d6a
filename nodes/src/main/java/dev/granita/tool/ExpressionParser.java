package dev.granita.tool;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import dev.granita.classfile.Kind;
import dev.granita.source.LocalVariable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses the part of Java that debuggers can evaluate: literals, variables, fields, elements, calls
 * of public methods, arithmetic, comparisons and logic.
 */
final class ExpressionParser {
  private static final InteropLibrary INTEROP = InteropLibrary.getUncached();
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*|\\d+\\.\\d+|\\d+[lL]?"
              + "|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])'|[<>=!]=|&&|\\|\\||\\S");

  /** The binary operators, from the loosest to the tightest. */
  private static final List<Set<String>> LEVELS =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("==", "!="),
          Set.of("<", "<=", ">", ">="),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  private final Tools tools;
  private final Deque<String> tokens = new ArrayDeque<>();

  ExpressionParser(Tools tools, String text) {
    this.tools = tools;
    for (Matcher matcher = TOKEN.matcher(text); matcher.find(); ) {
      tokens.add(matcher.group());
    }
  }

  Expression parse() {
    Expression whole = binary(0);
    if (!tokens.isEmpty()) {
      throw unexpected(next());
    }
    return whole;
  }

  private Expression binary(int level) {
    if (level == LEVELS.size()) {
      return unary();
    }
    Expression result = binary(level + 1);
    while (!tokens.isEmpty() && LEVELS.get(level).contains(tokens.getFirst())) {
      result = Operations.binary(result, next(), binary(level + 1));
    }
    return result;
  }

  private Expression unary() {
    if (skip("!")) {
      Expression operand = unary();
      return scope -> !INTEROP.asBoolean(operand.evaluate(scope));
    } else if (skip("-")) {
      return Operations.binary(_ -> -1, "*", unary());
    }
    Expression result = primary();
    while (true) {
      Expression holder = result;
      if (skip("[")) {
        Expression index = closedBy("]");
        result =
            scope ->
                INTEROP.readArrayElement(
                    holder.evaluate(scope), INTEROP.asInt(index.evaluate(scope)));
      } else if (skip(".")) {
        result = member(holder, name(next()));
      } else {
        return result;
      }
    }
  }

  private Expression member(Expression holder, String name) {
    if (!skip("(")) {
      return scope -> INTEROP.readMember(holder.evaluate(scope), name);
    }
    List<Expression> arguments = new ArrayList<>();
    if (!skip(")")) {
      do {
        arguments.add(binary(0));
      } while (skip(","));
      expect(")");
    }
    return scope -> {
      Object receiver = holder.evaluate(scope);
      Object[] values = new Object[arguments.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = arguments.get(i).evaluate(scope);
      }
      return tools.jvm.hostInterface().inspection().invoke(receiver, name, values);
    };
  }

  private Expression primary() {
    String token = next();
    if (token.equals("(")) {
      return closedBy(")");
    }
    Object literal = token.equals("null") ? tools.show(Kind.REFERENCE, null) : literal(token);
    if (literal != null) {
      return _ -> literal;
    }
    String name = name(token);
    if ("(".equals(tokens.peekFirst())) {
      return member(scope -> scope.readMember(LocalVariable.RECEIVER), name);
    }
    return scope -> lookUp(scope, name);
  }

  private static Object lookUp(Scope scope, String name) throws InteropException {
    return scope.isMemberReadable(name) || !scope.isMemberReadable(LocalVariable.RECEIVER)
        ? scope.readMember(name)
        : INTEROP.readMember(scope.readMember(LocalVariable.RECEIVER), name);
  }

  private static @Nullable Object literal(String token) {
    char first = token.charAt(0);
    try {
      if (token.equals("true") || token.equals("false")) {
        return Boolean.valueOf(token);
      } else if (token.length() > 1 && (first == '"' || first == '\'')) {
        String text = token.substring(1, token.length() - 1).translateEscapes();
        return first == '"' ? text : (Object) text.charAt(0);
      } else if (!Character.isDigit(first)) {
        return null;
      } else if (token.contains(".")) {
        return Double.valueOf(token);
      }
      return Character.isDigit(token.charAt(token.length() - 1))
          ? (Object) Integer.valueOf(token)
          : (Object) Long.valueOf(token.substring(0, token.length() - 1));
    } catch (IllegalArgumentException e) {
      throw new EvaluationException(token + " is not a valid literal");
    }
  }

  private static String name(String token) {
    if (!Character.isJavaIdentifierStart(token.codePointAt(0))) {
      throw unexpected(token);
    }
    return token;
  }

  private Expression closedBy(String token) {
    Expression inner = binary(0);
    expect(token);
    return inner;
  }

  private void expect(String token) {
    if (!skip(token)) {
      throw unexpected(next());
    }
  }

  private boolean skip(String token) {
    return token.equals(tokens.peekFirst()) && tokens.remove(token);
  }

  private String next() {
    if (tokens.isEmpty()) {
      throw new EvaluationException("the expression is not complete");
    }
    return tokens.removeFirst();
  }

  private static EvaluationException unexpected(String token) {
    return new EvaluationException("unexpected " + token);
  }
}
