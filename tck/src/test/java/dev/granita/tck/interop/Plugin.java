package dev.granita.tck.interop;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;

/** The guest code of this package's tests. */
public final class Plugin {
  public static final int ANSWER = 42;
  public static int counter;
  public String label = "new";
  int hidden;

  public interface Greeter {
    String greet(String name);

    int volume();

    default String shout(String name) {
      return greet(name) + "!";
    }
  }

  public interface Chain<T> {
    Chain<T> next();
  }

  record Point(int x) {}

  @SuppressWarnings({"EffectivelyPrivate", "UnusedVariable"}) // The host tries to read it.
  private static final class Secret {
    public int size;
  }

  public static Object secret() {
    Secret secret = new Secret();
    secret.size++;
    return secret;
  }

  /** Names the handler that takes what a callback throws. */
  public static String handlerOf(Closeable checked, Runnable unchecked) {
    try {
      checked.close();
      unchecked.run();
      return "none";
    } catch (IOException | IllegalStateException e) {
      return e.toString();
    } catch (RuntimeException e) {
      return "other " + e.getMessage();
    }
  }

  public static final class Failing {
    public static final int VALUE = Integer.parseInt("none");

    private Failing() {}
  }

  /** Each overload names itself. */
  @SuppressWarnings("InconsistentOverloads")
  public static final class Overloaded {
    private Overloaded() {}

    public static String of(int value) {
      return "int";
    }

    public static String of(long value) {
      return "long";
    }

    public static String of(double value) {
      return "double";
    }

    public static String of(CharSequence value) {
      return "CharSequence";
    }

    public static String of(List<?> value) {
      return "List";
    }

    public static String of(Object value) {
      return "Object";
    }

    public static String of(String first, int... rest) {
      return "varargs " + Arrays.toString(rest);
    }

    public static String either(String value) {
      return "String";
    }

    public static String either(Runnable value) {
      return "Runnable";
    }

    public static String narrow(byte number, char letter, Long box, BigInteger big) {
      return number + " " + letter + " " + box + " " + big;
    }
  }

  public static int apply(IntBinaryOperator operator) {
    return operator.applyAsInt(6, 7);
  }

  public static long twice(Function<Long, Long> function) {
    return function.andThen(function).apply(1L);
  }

  public static String greetings(Greeter greeter) {
    return greeter.shout("you") + greeter.volume();
  }

  public static String greet(Greeter greeter) {
    return greeter.greet("you");
  }

  public static boolean linksShareAClass(Chain<String> chain) {
    return chain.next().getClass() == chain.next().next().getClass();
  }

  public static double sum(List<Double> numbers) {
    return numbers.stream().mapToDouble(Double::doubleValue).sum();
  }

  public static void runAll(Collection<Runnable> tasks) {
    tasks.forEach(Runnable::run);
  }

  public static void edit(List<String> words) {
    words.add(1, "new");
    words.remove("b");
    words.replaceAll(word -> word + word);
  }

  public static String edit(Map<String, Integer> counts, String key) {
    counts.merge(key, 1, Integer::sum);
    counts.values().removeIf(count -> count == 0);
    return new TreeMap<>(counts).toString();
  }

  public static String show(int[][] numbers, LocalDate date, Instant instant) {
    return Arrays.deepToString(numbers) + " " + date.plusDays(1) + " " + instant;
  }

  public static Object same(Object value) {
    return value;
  }

  public static void fail() throws IOException {
    throw new IOException("outer", new IllegalStateException("inner"));
  }

  public static Object guarded(Supplier<Object> supplier, List<String> log) {
    try {
      return supplier.get();
    } catch (RuntimeException e) {
      log.add("caught " + e.getMessage());
      throw e;
    } finally {
      log.add("finally");
    }
  }

  /** The classes of all that reflection finds behind a value. */
  public static List<String> pry(Object value) throws IllegalAccessException {
    List<String> found = new ArrayList<>(List.of(value.getClass().getSimpleName()));
    for (Field field : value.getClass().getDeclaredFields()) {
      field.setAccessible(true);
      found.addAll(pry(field.get(value)));
    }
    return found;
  }

  public static synchronized int count() {
    return ++counter;
  }
}
