package guest.reflect;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;
import static guest.support.Cases.repeat;

import guest.support.Targets;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** {@code Method.invoke} and {@code Constructor.newInstance}: conversions, checks and wrapping. */
public class Invocation {
  public static class Target {
    public Target() {}

    public Target(int divisor) {
      divisor = 1 / divisor;
    }

    public static long widen(long value) {
      return value;
    }

    public static Object[] everyKind(
        boolean z, byte b, char c, short s, int i, long j, float f, double d, int[] a) {
      return all(z, b, c, s, i, j, f, d, a);
    }

    public static List<String> frames() {
      return Stream.of(new Throwable().getStackTrace())
          .limit(5)
          .map(Object::toString)
          .filter(frame -> !frame.contains("lambda"))
          .toList();
    }

    public String name() {
      return "Target";
    }

    public void fail() throws IOException {
      throw new IOException("checked");
    }
  }

  public static class Heir extends Target {
    @Override
    public String name() {
      return "Heir";
    }
  }

  public static class Traced {
    final List<String> frames = Target.frames();
  }

  static class Neighbour {
    static Class<?> caller() {
      return MethodHandles.lookup().lookupClass();
    }
  }

  /** A site that has run often must still tell its callers apart. */
  static Object callersOfWarmSites() throws Exception {
    Method forName = Class.class.getMethod("forName", String.class);
    Method lookup = MethodHandles.class.getMethod("lookup");
    Set<Object> seen = new LinkedHashSet<>();
    for (int i = 0; i < 300; i++) {
      seen.add(Neighbour.caller());
      seen.add(lookup.invoke(null).toString());
      seen.add(Class.forName(Heir.class.getName()));
      seen.add(forName.invoke(null, Target.class.getName()));
    }
    return seen;
  }

  public static class Lazy {
    static {
      System.out.println("  initializing Lazy");
    }

    public static void touch() {}
  }

  public static class Broken {
    static int value = Integer.parseInt("x");

    public static void touch() {}
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Method widen = Target.class.getMethod("widen", long.class);
    for (Object argument : all((byte) -1, 'a', (short) 2, 3, 4L, 5f, true, "6")) {
      once("widen " + argument, () -> widen.invoke(null, argument));
    }
    once(
        "null for a primitive",
        () ->
            outcome(() -> widen.invoke(null, (Object) null))
                .startsWith("threw java.lang.IllegalArgumentException"));
    once("too few", () -> widen.invoke(null));
    once("too many", () -> widen.invoke(null, 1, 2));
    Method everyKind =
        Target.class.getMethod(
            "everyKind",
            boolean.class,
            byte.class,
            char.class,
            short.class,
            int.class,
            long.class,
            float.class,
            double.class,
            int[].class);
    once(
        "every kind",
        () ->
            everyKind.invoke(null, true, (byte) -2, 'c', (short) -4, 5, 6, 7L, 8f, new int[] {9}));
    for (String name :
        List.of(
            "byteValue",
            "shortValue",
            "intValue",
            "longValue",
            "floatValue",
            "doubleValue",
            "isNaN")) {
      once(
          name,
          () -> {
            Object result = Double.class.getMethod(name).invoke(200.5);
            return all(result, result.getClass());
          });
    }
    once(
        "char and void",
        () ->
            all(
                String.class.getMethod("charAt", int.class).invoke("xy", 1),
                Thread.class.getMethod("onSpinWait").invoke(null)));

    Method name = Target.class.getMethod("name");
    Target heir = new Heir();
    repeat("virtual", () -> name.invoke(heir));
    once("null receiver", () -> name.invoke(null));
    once("wrong receiver", () -> name.invoke("text"));
    once("interface", () -> CharSequence.class.getMethod("length").invoke("text"));
    once("on an array", () -> Object.class.getMethod("getClass").invoke(new int[0]));
    once("wrapped", () -> Target.class.getMethod("fail").invoke(heir));
    Method secret = Targets.class.getDeclaredMethod("privateMethod");
    once("private", () -> secret.invoke(null));
    secret.setAccessible(true);
    once("made accessible", () -> secret.invoke(null));
    Method touch = Lazy.class.getMethod("touch");
    System.out.println("found");
    once("initializes", () -> touch.invoke(null));
    repeat("failing initializer", 2, () -> Broken.class.getMethod("touch").invoke(null));
    once("caller-sensitive", () -> MethodHandles.class.getMethod("lookup").invoke(null));

    Constructor<Target> constructor = Target.class.getConstructor(int.class);
    repeat("construct", () -> constructor.newInstance('a').name());
    once("constructor throws", () -> constructor.newInstance(0));
    once(
        "construct from the wrong type",
        () -> StringBuilder.class.getConstructor(String.class).newInstance(1));
    once("frames", () -> Target.class.getMethod("frames").invoke(null));
    once("frames of a constructor", () -> Traced.class.getConstructor().newInstance().frames);
    once(
        "polymorphic",
        () ->
            MethodHandle.class
                .getMethod("invokeExact", Object[].class)
                .invoke(MethodHandles.zero(int.class), (Object) null));
    once("caller of a warm site", Invocation::callersOfWarmSites);
    once("abstract", () -> Number.class.getConstructor().newInstance());
  }
}
