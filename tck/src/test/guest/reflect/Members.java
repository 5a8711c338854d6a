package guest.reflect;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.show;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Listing fields, methods and constructors. Only fields come in a set order. */
public class Members {
  interface Source {
    int LIMIT = 1;

    Object next() throws IOException;

    default void skip() {}

    static void helper() {}
  }

  abstract static class Sample<T extends Number> implements Source {
    static final String NAME = String.valueOf(1);
    private transient volatile long count;
    protected List<? super T>[] lists;
    public byte first;

    Sample() {}

    private <E extends Exception> Sample(T seed, final int... rest) throws E {}

    @Override
    public abstract T next() throws IOException, IllegalStateException;

    protected static synchronized native void unbound(double[][] grid);

    final <U> Map<T, U> pair(U value) {
      return null;
    }
  }

  static void list(String label, Object[] members) {
    Arrays.stream(members)
        .map(Object::toString)
        .sorted()
        .forEach(text -> System.out.println(label + ": " + text));
  }

  public static void main(String[] args) {
    for (Field field : Sample.class.getDeclaredFields()) {
      once("field", () -> all(field.toGenericString(), field.getModifiers(), field.getType()));
    }
    list("public field", Sample.class.getFields());
    list("public method", Sample.class.getMethods());
    list("interface method", Source.class.getMethods());
    list(
        "declared",
        Stream.<Executable>concat(
                Stream.of(Sample.class.getDeclaredMethods()),
                Stream.of(Sample.class.getDeclaredConstructors()))
            .map(
                each ->
                    show(
                        all(
                            each.toGenericString(),
                            each.getModifiers(),
                            each.isVarArgs(),
                            each.getParameters(),
                            each.getExceptionTypes())))
            .toArray());
    once(
        "of arrays and primitives",
        () ->
            all(
                int[].class.getDeclaredMethods(),
                int[].class.getFields(),
                int.class.getMethods(),
                Source.class.getConstructors()));
    once("no parameter names", () -> String.class.getMethod("charAt", int.class).getParameters());
    once("missing method", () -> Sample.class.getMethod("pair", Object.class));
    once("missing field", () -> Sample.class.getField("count"));
    once("initializers are no methods", () -> Sample.class.getDeclaredMethod("<clinit>"));
    once(
        "equal copies",
        () -> Sample.class.getMethod("next").equals(Sample.class.getMethod("next")));
    list(
        "of Object",
        Arrays.stream(Object.class.getDeclaredMethods()).map(Method::getName).toArray());
    once(
        "no fields of the VM",
        () ->
            all(
                Object.class.getDeclaredFields(),
                Stream.of(Thread.class, Throwable.class, String.class, Enum.class)
                    .map(type -> type.getDeclaredFields().length)
                    .toList()));
  }
}
