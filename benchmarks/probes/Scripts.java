import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongBinaryOperator;

/** A small language: a tokenizer, a recursive-descent parser, and an interpreter of its tree. */
public class Scripts {
  private static final int OPERATIONS = 40;
  private static final long EXPECTED = 20641L;
  private static final String SCRIPT =
      """
      let fib = fn n -> if n < 2 then n else fib(n - 1) + fib(n - 2) in
      let gcd = fn a -> fn b -> if b < 1 then a else gcd(b)(a % b) in
      let twice = fn f -> fn x -> f(f(x)) in
      let sum = fn f -> fn n -> if n < 1 then 0 else f(n) + sum(f)(n - 1) in
      fib(9) + sum(gcd(input * 6))(12) + twice(twice(fn x -> (x * x + 1) % 1009))(input)
      """;

  record Scope(String name, Object value, Scope outer) {
    Object find(String wanted) {
      return name.equals(wanted) ? value : outer.find(wanted);
    }
  }

  interface Expression {
    Object evaluate(Scope scope);
  }

  record Constant(Long value) implements Expression {
    @Override
    public Object evaluate(Scope scope) {
      return value;
    }
  }

  record Variable(String name) implements Expression {
    @Override
    public Object evaluate(Scope scope) {
      return scope.find(name);
    }
  }

  record Binary(LongBinaryOperator operator, Expression left, Expression right)
      implements Expression {
    @Override
    public Object evaluate(Scope scope) {
      return operator.applyAsLong((Long) left.evaluate(scope), (Long) right.evaluate(scope));
    }
  }

  record Choice(Expression test, Expression yes, Expression no) implements Expression {
    @Override
    public Object evaluate(Scope scope) {
      return ((Long) test.evaluate(scope) != 0 ? yes : no).evaluate(scope);
    }
  }

  record Function(String name, String parameter, Expression body) implements Expression {
    @Override
    public Object evaluate(Scope scope) {
      return new Closure(this, scope);
    }
  }

  record Closure(Function code, Scope scope) {
    Object apply(Object argument) {
      var withItself = new Scope(code.name(), this, scope);
      return code.body().evaluate(new Scope(code.parameter(), argument, withItself));
    }
  }

  record Call(Expression function, Expression argument) implements Expression {
    @Override
    public Object evaluate(Scope scope) {
      return ((Closure) function.evaluate(scope)).apply(argument.evaluate(scope));
    }
  }

  record Let(String name, Expression value, Expression body) implements Expression {
    @Override
    public Object evaluate(Scope scope) {
      return body.evaluate(new Scope(name, value.evaluate(scope), scope));
    }
  }

  record Operator(int precedence, LongBinaryOperator action) {}

  static final class Parser {
    private static final Map<String, Operator> OPERATORS = new HashMap<>();

    static {
      OPERATORS.put("<", new Operator(1, (a, b) -> a < b ? 1 : 0));
      OPERATORS.put("+", new Operator(2, (a, b) -> a + b));
      OPERATORS.put("-", new Operator(2, (a, b) -> a - b));
      OPERATORS.put("*", new Operator(3, (a, b) -> a * b));
      OPERATORS.put("%", new Operator(3, (a, b) -> a % b));
    }

    private final List<String> tokens = new ArrayList<>();
    private int position;

    Parser(String text) {
      for (int start = 0, end; start < text.length(); start = end) {
        end = start + (text.startsWith("->", start) ? 2 : 1);
        while (isInWord(text, start) && isInWord(text, end)) {
          end++;
        }
        if (!Character.isWhitespace(text.charAt(start))) {
          tokens.add(text.substring(start, end));
        }
      }
      tokens.add("end");
    }

    private static boolean isInWord(String text, int index) {
      return index < text.length() && Character.isLetterOrDigit(text.charAt(index));
    }

    private String next() {
      return tokens.get(position++);
    }

    private <T> T before(T parsed, String token) {
      if (!next().equals(token)) {
        throw new IllegalArgumentException("Expected " + token + " at token " + position);
      }
      return parsed;
    }

    Expression expressionBefore(String token) {
      return before(operation(0), token);
    }

    private Expression operation(int precedence) {
      Expression left = primary();
      while (tokens.get(position).equals("(")) {
        next();
        left = new Call(left, expressionBefore(")"));
      }
      while (OPERATORS.get(tokens.get(position)) instanceof Operator operator
          && operator.precedence() > precedence) {
        next();
        left = new Binary(operator.action(), left, operation(operator.precedence()));
      }
      return left;
    }

    private Expression primary() {
      String token = next();
      return switch (token) {
        case "(" -> expressionBefore(")");
        case "if" -> new Choice(expressionBefore("then"), expressionBefore("else"), operation(0));
        case "fn" -> new Function("", before(next(), "->"), operation(0));
        case "let" -> let(before(next(), "="), expressionBefore("in"));
        default ->
            Character.isDigit(token.charAt(0))
                ? new Constant(Long.valueOf(token))
                : new Variable(token);
      };
    }

    /** A function that is given a name can call itself by it. */
    private Expression let(String name, Expression value) {
      if (value instanceof Function function) {
        value = new Function(name, function.parameter(), function.body());
      }
      return new Let(name, value, operation(0));
    }
  }

  static long parseAndRun(int operations) {
    long sum = 0;
    for (long input = 1; input <= operations; input++) {
      Expression program = new Parser(SCRIPT).expressionBefore("end");
      sum += (Long) program.evaluate(new Scope("input", input, null));
    }
    return sum;
  }

  public static void main(String[] args) {
    Probe.time("objects.parser", OPERATIONS, EXPECTED, Scripts::parseAndRun);
  }
}
