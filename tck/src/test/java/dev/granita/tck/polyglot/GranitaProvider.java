package dev.granita.tck.polyglot;

import static org.graalvm.polyglot.tck.TypeDescriptor.ANY;
import static org.graalvm.polyglot.tck.TypeDescriptor.BOOLEAN;
import static org.graalvm.polyglot.tck.TypeDescriptor.DATE;
import static org.graalvm.polyglot.tck.TypeDescriptor.DURATION;
import static org.graalvm.polyglot.tck.TypeDescriptor.EXCEPTION;
import static org.graalvm.polyglot.tck.TypeDescriptor.HASH;
import static org.graalvm.polyglot.tck.TypeDescriptor.INSTANTIABLE;
import static org.graalvm.polyglot.tck.TypeDescriptor.ITERABLE;
import static org.graalvm.polyglot.tck.TypeDescriptor.ITERATOR;
import static org.graalvm.polyglot.tck.TypeDescriptor.META_OBJECT;
import static org.graalvm.polyglot.tck.TypeDescriptor.NULL;
import static org.graalvm.polyglot.tck.TypeDescriptor.NUMBER;
import static org.graalvm.polyglot.tck.TypeDescriptor.OBJECT;
import static org.graalvm.polyglot.tck.TypeDescriptor.STRING;
import static org.graalvm.polyglot.tck.TypeDescriptor.TIME;
import static org.graalvm.polyglot.tck.TypeDescriptor.TIME_ZONE;
import static org.graalvm.polyglot.tck.TypeDescriptor.array;
import static org.graalvm.polyglot.tck.TypeDescriptor.executable;
import static org.graalvm.polyglot.tck.TypeDescriptor.intersection;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.tck.LanguageProvider;
import org.graalvm.polyglot.tck.ResultVerifier;
import org.graalvm.polyglot.tck.Snippet;
import org.graalvm.polyglot.tck.TypeDescriptor;

/** Granita's values, operators, statements and scripts. Each snippet is a static method. */
public final class GranitaProvider implements LanguageProvider {
  private static final String ID = "granita";

  /** The snippets of one kind, which are compiled together. */
  private static final class Methods {
    private record Method(
        String body,
        TypeDescriptor result,
        ResultVerifier verifier,
        List<TypeDescriptor> parameters) {}

    private final List<Method> methods = new ArrayList<>();
    private final StringBuilder code =
        new StringBuilder("import module java.base; class Snippets {");

    Methods add(
        String parameters,
        String body,
        TypeDescriptor result,
        ResultVerifier verifier,
        TypeDescriptor... types) {
      code.append(
          "static Object m%d(%s) throws Exception { %s }\n"
              .formatted(methods.size(), parameters, body));
      methods.add(new Method("(" + parameters + ") " + body, result, verifier, List.of(types)));
      return this;
    }

    Methods add(String parameters, String body, TypeDescriptor result, TypeDescriptor... types) {
      return add(parameters, body, result, ResultVerifier.getDefaultResultVerifier(), types);
    }

    Methods value(String expression, TypeDescriptor type) {
      return add("", "return " + expression + ";", type);
    }

    Methods object(String expression, TypeDescriptor... traits) {
      return value(expression, intersection(OBJECT, intersection(traits)));
    }

    List<Snippet> compile(Context context) {
      Value owner = context.eval(ID, code + "}");
      List<Snippet> snippets = new ArrayList<>();
      for (Method method : methods) {
        snippets.add(
            Snippet.newBuilder(method.body, owner.getMember("m" + snippets.size()), method.result)
                .parameterTypes(method.parameters.toArray(TypeDescriptor[]::new))
                .resultVerifier(method.verifier)
                .build());
      }
      return snippets;
    }
  }

  @Override
  public String getId() {
    return ID;
  }

  @Override
  public Value createIdentityFunction(Context context) {
    return context.eval(ID, "UnaryOperator.identity()");
  }

  @Override
  public List<Snippet> createValueConstructors(Context context) {
    return new Methods()
        .value("null", NULL)
        .value("true", BOOLEAN)
        .value("(byte) 1", NUMBER)
        .value("(short) 300", NUMBER)
        .value("70_000", NUMBER)
        .value("Long.MIN_VALUE", NUMBER)
        .value("1.5f", NUMBER)
        .value("Math.PI", NUMBER)
        .value("'c'", STRING)
        .value("\"text\"", STRING)
        .value("new Object()", OBJECT)
        .object("BigInteger.TEN", NUMBER)
        .object("new int[] {1, 2}", array(NUMBER))
        .object("new byte[] {1, 2}", array(NUMBER))
        .object("new String[] {\"a\", \"b\"}", array(STRING))
        .object("new ArrayList<>(List.of(1, 2))", array(NUMBER))
        .object("new TreeSet<>(Set.of(1))", ITERABLE)
        .object("List.of(1).iterator()", ITERATOR)
        .object("new HashMap<>(Map.of(\"a\", 1))", HASH)
        .object("ByteBuffer.allocate(16)", OBJECT)
        .object("LocalDate.of(2020, 1, 2)", DATE)
        .object("LocalTime.NOON", TIME)
        .object("Instant.EPOCH", DATE, TIME, TIME_ZONE)
        .object("ZoneOffset.UTC", TIME_ZONE)
        .object("Duration.ofSeconds(1)", DURATION)
        .object("new IOException(\"lost\")", EXCEPTION)
        .object("(IntSupplier) () -> 1", executable(NUMBER))
        .object("Object.class", META_OBJECT, INSTANTIABLE)
        .compile(context);
  }

  @Override
  public List<Snippet> createExpressions(Context context) {
    Methods methods = new Methods();
    for (String operator : List.of("+", "-", "*", "/", "%")) {
      methods.add("Number a, Number b", onNumbers(operator), NUMBER, NUMBER, NUMBER);
    }
    for (String operator : List.of("<", ">=")) {
      methods.add("Number a, Number b", onNumbers(operator), BOOLEAN, NUMBER, NUMBER);
    }
    for (String operator : List.of("&&", "||", "^")) {
      methods.add(
          "boolean a, boolean b", "return a " + operator + " b;", BOOLEAN, BOOLEAN, BOOLEAN);
    }
    return methods
        .add("Number a", "return -a.doubleValue();", NUMBER, NUMBER)
        .add("Number a", "return ~a.longValue() << 1;", NUMBER, NUMBER)
        .add("boolean a", "return !a;", BOOLEAN, BOOLEAN)
        .add("boolean a, Object b", "return a ? b : null;", ANY, BOOLEAN, ANY)
        .add("Object a", "return \"\" + a;", STRING, ANY)
        .add("Object a", "return a == null;", BOOLEAN, ANY)
        .add("Object a", "return a instanceof String;", BOOLEAN, ANY)
        .compile(context);
  }

  private static String onNumbers(String operator) {
    return "return a.doubleValue() " + operator + " b.doubleValue();";
  }

  @Override
  public List<Snippet> createStatements(Context context) {
    return new Methods()
        .add("boolean a", "if (a) return 1; else return 0;", NUMBER, BOOLEAN)
        .add("boolean a", "while (a) break; return null;", NULL, BOOLEAN)
        .add("boolean a", "do { a = false; } while (a); return null;", NULL, BOOLEAN)
        .add("boolean a", "for (; a; a = false) {} return null;", NULL, BOOLEAN)
        .add("Object a", "switch (a) { case null: return 0; default: return 1; }", NUMBER, ANY)
        .add("Object a", "synchronized (a == null ? \"\" : a) { return a; }", ANY, ANY)
        .add("Object a", "try { throw new Error(); } catch (Error e) { return a; }", ANY, ANY)
        .add(
            "Object a",
            "throw new IllegalStateException(\"\" + a);",
            ANY,
            run -> assertNotNull(run.getException()),
            ANY)
        .compile(context);
  }

  @Override
  public List<Snippet> createScripts(Context context) {
    return new Methods()
        .add(
            "",
            "return IntStream.range(2, 100).filter(n -> BigInteger.valueOf(n).isProbablePrime(20)).count();",
            NUMBER,
            run -> assertEquals(25, run.getResult().asInt()))
        .add(
            "",
            "record Point(int x, int y) {} return new Point[] {new Point(1, 2)};",
            intersection(OBJECT, array(OBJECT)),
            run -> assertEquals(2, run.getResult().getArrayElement(0).invokeMember("y").asInt()))
        .compile(context);
  }

  @Override
  public List<Source> createInvalidSyntaxScripts(Context context) {
    return Stream.of("1 +", "class {", "int x = \"text\";", "if (true) else;")
        .map(text -> Source.create(ID, text))
        .toList();
  }
}
