package guest.classes;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import guest.support.ClassBytes;
import guest.support.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** User loaders: namespaces, delegation, failures and loader constraints. */
public class Loaders {
  private static final String PREFIX = "guest.classes.Loaders$";

  public static class Counter implements IntSupplier {
    static int count;

    @Override
    public int getAsInt() {
      return ++count;
    }
  }

  public static class Needy implements Supplier<Object> {
    @Override
    public Object get() {
      return new Counter().getAsInt();
    }
  }

  public static class Api {
    public static Counter counter() {
      return null;
    }

    static int packagePrivate() {
      return 1;
    }
  }

  public static class Violator implements Supplier<Object> {
    @Override
    public Object get() {
      new Counter();
      return Api.counter();
    }
  }

  public static class Intruder implements Supplier<Object> {
    @Override
    public Object get() {
      return Api.packagePrivate();
    }
  }

  /** Defines its own copies of some classes, and leaves the rest to its parent. */
  static class Copying extends ClassLoader {
    final List<String> asked = new ArrayList<>();
    final Set<String> copied;

    Copying(String... copied) {
      super("copying", Loaders.class.getClassLoader());
      this.copied = Set.of(copied);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith(PREFIX)) {
        return super.loadClass(name, resolve);
      }
      asked.add(name);
      if (!copied.contains(name.substring(PREFIX.length()))) {
        return other(name);
      }
      return hasLoaded(name) ? findLoadedClass(name) : define(name, ClassBytes.of(name));
    }

    Class<?> other(String name) throws ClassNotFoundException {
      return getParent().loadClass(name);
    }

    Class<?> define(String name, byte[] bytes) {
      return defineClass(name, bytes, 0, bytes.length);
    }

    boolean hasLoaded(String name) {
      return findLoadedClass(name) != null;
    }

    @SuppressWarnings("unchecked")
    <T> T make(String name) throws ReflectiveOperationException {
      return (T) Class.forName(PREFIX + name, true, this).getConstructor().newInstance();
    }
  }

  static void needs(String label, Callable<Class<?>> answer) throws ReflectiveOperationException {
    Copying loader =
        new Copying("Needy") {
          @Override
          Class<?> other(String name) throws ClassNotFoundException {
            try {
              return answer.call();
            } catch (ClassNotFoundException | RuntimeException e) {
              throw e;
            } catch (Exception e) {
              throw new AssertionError(e);
            }
          }
        };
    Supplier<Object> needy = loader.make("Needy");
    repeat(label, 2, needy::get);
    once("  asked", () -> loader.asked);
  }

  static void namespaces() throws ReflectiveOperationException {
    Copying loader = new Copying("Counter");
    IntSupplier first = loader.make("Counter");
    IntSupplier second = new Copying("Counter").make("Counter");
    once(
        "own statics",
        () -> all(first.getAsInt(), first.getAsInt(), second.getAsInt(), Counter.count));
    Tables.each(
        "own types", List.of(first, second, new Counter()), each -> each instanceof Counter);
    once("array's loader", () -> first.getClass().arrayType().getClassLoader() == loader);
    once("own unnamed module", () -> first.getClass().getModule() == loader.getUnnamedModule());
    once(
        "initiating loader",
        () ->
            all(
                loader.hasLoaded(PREFIX + "Api"),
                Class.forName(PREFIX + "Api", false, loader),
                loader.hasLoaded(PREFIX + "Api")));
    once(
        "built-in loaders",
        () ->
            all(
                String.class.getClassLoader(),
                java.sql.Date.class.getClassLoader().getName(),
                Loaders.class.getClassLoader().getName()));
    once("boot loader sees no class path", () -> Class.forName(PREFIX + "Api", false, null));
  }

  static void definitions() {
    byte[] bytes = ClassBytes.of(PREFIX + "Counter");
    Copying loader = new Copying();
    repeat("defined twice", 2, () -> loader.define(null, bytes));
    once("wrong name", () -> new Copying().define("Other", bytes));
    once("truncated", () -> new Copying().define(null, Arrays.copyOf(bytes, bytes.length / 2)));
    once(
        "trailing bytes", () -> new Copying().define(null, Arrays.copyOf(bytes, bytes.length + 1)));
    once("no magic", () -> new Copying().define(null, new byte[32]));
    byte[] future = bytes.clone();
    future[7] = 120;
    once("from the future", () -> new Copying().define(null, future));
    once("in java.lang", () -> new Copying().define("java.lang.Counter", bytes));
    for (String name :
        List.of("guest.Missing", "java/lang/String", "int", "[I", "[V", "[[Lguest.Missing;", "")) {
      once("forName " + name, () -> Class.forName(name));
    }
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    namespaces();
    definitions();
    needs("delegated", () -> Counter.class);
    needs(
        "not found",
        () -> {
          throw new ClassNotFoundException("withheld");
        });
    needs(
        "loader throws",
        () -> {
          throw new IllegalStateException("broken");
        });
    needs("loader returns null", () -> null);
    needs("loader returns another class", () -> String.class);
    once("loaded by the parent too", () -> Class.forName(PREFIX + "Counter"));
    once("constraint", new Copying("Violator", "Counter").<Supplier<Object>>make("Violator")::get);
    once("run-time package", new Copying("Intruder").<Supplier<Object>>make("Intruder")::get);
  }
}
