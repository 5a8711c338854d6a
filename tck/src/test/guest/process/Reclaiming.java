package guest.process;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;

import guest.support.ClassBytes;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the collector does beyond references: finalizers, unloading classes, and giving up. */
public class Reclaiming {
  static final BlockingQueue<Object> FINALIZED = new LinkedBlockingQueue<>();

  static class Mortal implements Cloneable {
    final String name;

    Mortal(String name) {
      this.name = name;
    }

    @Override
    @SuppressWarnings("removal")
    protected void finalize() {
      FINALIZED.add(this);
      throw new IllegalStateException("ignored");
    }

    Object copy() throws CloneNotSupportedException {
      return clone();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static class Heir extends Mortal {
    Heir(String name) {
      super(name);
    }
  }

  /** Uses the JDK's code, which then has seen this class. */
  public static class Plugin implements Supplier<String> {
    @Override
    public String get() {
      Map<Object, Object> map = new HashMap<>();
      map.put(this, getClass().arrayType());
      return Stream.of(1, 2).map(Integer::toHexString).collect(Collectors.joining()) + map.size();
    }
  }

  /** It has no lambda and is not used through reflection: HotSpot would then keep it. */
  static class Hidden {
    static {
      System.out.println(new HashMap<>(Map.of(new Hidden(), "value")).size());
    }
  }

  static final class Loader extends ClassLoader {
    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }

  static boolean collectsUntil(BooleanSupplier done) throws InterruptedException {
    for (int tries = 0; tries < 20 && !done.getAsBoolean(); tries++) {
      System.gc();
      Thread.sleep(10L * tries);
    }
    return done.getAsBoolean();
  }

  static Reference<?> use(Class<?> type) throws Exception {
    System.out.println(((Supplier<?>) type.getConstructor().newInstance()).get());
    return new WeakReference<>(type);
  }

  static Reference<?> contextLoaderOfEndedThread() throws InterruptedException {
    Thread thread = new Thread();
    thread.setContextClassLoader(new Loader());
    thread.start();
    thread.join();
    return new WeakReference<>(thread.getContextClassLoader());
  }

  public static void main(String[] args) throws Exception {
    Reference<?> weak = new WeakReference<>(new Heir("heir"));
    new Mortal("original").copy();
    Mortal.class.getDeclaredConstructor(String.class).newInstance("reflected");
    once(
        "finalized",
        () ->
            all(
                collectsUntil(() -> FINALIZED.size() == 4),
                weak.get(),
                FINALIZED.stream().map(Object::toString).sorted().toList()));
    Reference<?> revived = new PhantomReference<>(FINALIZED.peek(), null);
    FINALIZED.clear();
    once("only once", () -> all(collectsUntil(() -> revived.refersTo(null)), FINALIZED));

    byte[] bytes;
    try (InputStream file = Reclaiming.class.getResourceAsStream("Reclaiming$Plugin.class")) {
      bytes = file.readAllBytes();
    }
    Reference<?> first = use(new Loader().define(bytes));
    Reference<?> second = use(new Loader().define(bytes));
    once(
        "the classes of dropped loaders",
        () -> collectsUntil(() -> first.refersTo(null) && second.refersTo(null)));
    Reference<?> hidden =
        new WeakReference<>(
            MethodHandles.lookup()
                .defineHiddenClass(ClassBytes.of(Hidden.class.getName()), true)
                .lookupClass());
    once("a hidden class", () -> collectsUntil(() -> hidden.refersTo(null)));
    Reference<?> strong =
        new WeakReference<>(
            MethodHandles.lookup()
                .defineHiddenClass(
                    ClassBytes.of(Hidden.class.getName()),
                    false,
                    MethodHandles.Lookup.ClassOption.STRONG)
                .lookupClass());
    System.gc();
    once("a strong hidden class", () -> strong.refersTo(null));
    Reference<?> ended = contextLoaderOfEndedThread();
    once("the loader of an ended thread", () -> collectsUntil(() -> ended.refersTo(null)));

    for (int round = 0; round < 3; round++) {
      attempt("too large", () -> FINALIZED.add(new long[Integer.MAX_VALUE]));
    }
    once(
        "counted",
        () ->
            collectsUntil(
                () -> ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount() >= 2));
  }
}
