package dev.granita.tck.polyglot;

import static org.graalvm.polyglot.tck.TypeDescriptor.ANY;
import static org.graalvm.polyglot.tck.TypeDescriptor.BOOLEAN;
import static org.graalvm.polyglot.tck.TypeDescriptor.DATE;
import static org.graalvm.polyglot.tck.TypeDescriptor.EXECUTABLE;
import static org.graalvm.polyglot.tck.TypeDescriptor.HASH;
import static org.graalvm.polyglot.tck.TypeDescriptor.ITERABLE;
import static org.graalvm.polyglot.tck.TypeDescriptor.NULL;
import static org.graalvm.polyglot.tck.TypeDescriptor.NUMBER;
import static org.graalvm.polyglot.tck.TypeDescriptor.OBJECT;
import static org.graalvm.polyglot.tck.TypeDescriptor.STRING;
import static org.graalvm.polyglot.tck.TypeDescriptor.TIME;
import static org.graalvm.polyglot.tck.TypeDescriptor.TIME_ZONE;
import static org.graalvm.polyglot.tck.TypeDescriptor.array;
import static org.graalvm.polyglot.tck.TypeDescriptor.intersection;

import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.tck.LanguageProvider;
import org.graalvm.polyglot.tck.Snippet;
import org.graalvm.polyglot.tck.TypeDescriptor;

/** GraalJS does not publish its provider. This one has enough for values to cross both ways. */
public final class JavaScriptProvider implements LanguageProvider {
  @Override
  public String getId() {
    return "js";
  }

  @Override
  public Value createIdentityFunction(Context context) {
    return context.eval(getId(), "x => x");
  }

  @Override
  public List<Snippet> createValueConstructors(Context context) {
    return List.of(
        value(context, "null", NULL),
        value(context, "undefined", NULL),
        value(context, "true", BOOLEAN),
        value(context, "7", NUMBER),
        value(context, "2 ** 40", NUMBER),
        value(context, "0.5", NUMBER),
        value(context, "'text'", STRING),
        value(context, "({name: 1})", OBJECT),
        value(context, "[1, 2]", intersection(OBJECT, array(NUMBER))),
        value(context, "new Map([['a', 1]])", intersection(OBJECT, ITERABLE, HASH)),
        value(context, "new Set([1])", intersection(OBJECT, ITERABLE)),
        value(context, "new Date(0)", intersection(OBJECT, DATE, TIME, TIME_ZONE)),
        value(context, "(() => 1)", intersection(OBJECT, EXECUTABLE)));
  }

  private Snippet value(Context context, String code, TypeDescriptor type) {
    return Snippet.newBuilder(code, context.eval(getId(), "() => " + code), type).build();
  }

  @Override
  public List<Snippet> createExpressions(Context context) {
    return List.of(
        onAnything(context, "x => typeof x", STRING), onAnything(context, "x => x === x", BOOLEAN));
  }

  @Override
  public List<Snippet> createStatements(Context context) {
    return List.of(onAnything(context, "x => { if (x) return 1; return 0; }", NUMBER));
  }

  private Snippet onAnything(Context context, String code, TypeDescriptor result) {
    return Snippet.newBuilder(code, context.eval(getId(), code), result)
        .parameterTypes(ANY)
        .build();
  }

  @Override
  public List<Snippet> createScripts(Context context) {
    return List.of();
  }

  @Override
  public List<Source> createInvalidSyntaxScripts(Context context) {
    return List.of();
  }
}
