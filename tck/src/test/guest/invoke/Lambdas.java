package guest.invoke;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import guest.support.Tables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** Lambdas and method references: captures, adapted types, bridges and serialization. */
public class Lambdas {
  interface Marker {}

  interface General<T> {
    Object apply(T value);
  }

  interface Special {
    String apply(String value);
  }

  interface Bridged extends General<String>, Special {}

  interface WithDefault {
    int base();

    default IntSupplier doubled() {
      return () -> 2 * base();
    }
  }

  static class Parent {
    String name() {
      return "Parent";
    }
  }

  static class Child extends Parent {
    private final int own = 5;

    @Override
    String name() {
      Supplier<String> inherited = super::name;
      IntSupplier secret = this::secret;
      return "Child of " + inherited.get() + secret.getAsInt();
    }

    private int secret() {
      return own;
    }
  }

  static Supplier<Object> capture(
      boolean z, byte b, char c, short s, int i, long j, float f, double d, int[] a) {
    return () -> all(z, b, c, s, i, j, f, d, a);
  }

  static Runnable constant() {
    return () -> {};
  }

  static long twice(long value) {
    return 2 * value;
  }

  static Object roundTrip(Object value) throws IOException, ClassNotFoundException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] args) {
    repeat(
        "captures",
        () -> capture(true, (byte) -1, 'c', (short) -2, 3, 4, 5, 6, new int[] {7}).get());
    repeat("one instance without captures", () -> constant() == constant());
    repeat("this and super", () -> new Child().name());
    repeat("in a default method", () -> ((WithDefault) () -> 21).doubled().getAsInt());

    Function<Integer, Object> unboxAndWiden = Lambdas::twice;
    Tables.each("adapted", Arrays.asList(1, null), unboxAndWiden);
    once("polluted", () -> ((Function) unboxAndWiden).apply("text"));
    IntToDoubleFunction widenBoth = Lambdas::twice;
    ToLongFunction<List<Short>> unboxResult = List::getFirst;
    IntFunction<String> boxArgument = Objects::toString;
    LongConsumer dropResult = Lambdas::twice;
    dropResult.accept(1);
    once(
        "conversions",
        () ->
            all(
                widenBoth.applyAsDouble(3),
                unboxResult.applyAsLong(List.of((short) -7)),
                boxArgument.apply(4)));
    Tables.each("unbound receiver", Arrays.asList(new Parent(), new Child(), null), Parent::name);
    once("bound to null", () -> (Supplier<String>) ((Parent) null)::name);
    once(
        "constructors",
        () ->
            all(
                ((Function<String, Object>) StringBuilder::new).apply("made"),
                ((IntFunction<int[]>) int[]::new).apply(2),
                ((UnaryOperator<int[]>) int[]::clone).apply(new int[1])));
    once("varargs", () -> ((BiFunction<String, String, Object>) Arrays::asList).apply("a", "b"));

    Bridged bridged = value -> value + "!";
    once(
        "bridges",
        () ->
            all(
                ((General<String>) bridged).apply("general"),
                ((Special) bridged).apply("special")));
    Runnable marked = (Runnable & Marker) () -> {};
    once("marker", () -> marked instanceof Marker);
    int captured = args.length + 8;
    once(
        "serializable",
        () -> ((IntSupplier) roundTrip((IntSupplier & Serializable) () -> captured)).getAsInt());
    Class<?> type = constant().getClass();
    once(
        "class",
        () ->
            all(
                type.isHidden(),
                type.isSynthetic(),
                type.getModifiers(),
                type.getNestHost(),
                type.getInterfaces(),
                type.getName().replaceAll("/.*", ""),
                type.getClassLoader().getName()));
  }
}
