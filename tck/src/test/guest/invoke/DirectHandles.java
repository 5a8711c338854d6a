package guest.invoke;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;
import static java.lang.invoke.MethodType.methodType;

import guest.support.Cases;
import guest.support.Targets;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/** Method handles for every kind of member, and how looking one up fails. */
public class DirectHandles {
  static class Parent {
    static long shared = 1;
    byte small = -2;

    String name() {
      return "Parent";
    }

    private double secret(float f, long j) {
      return f + j;
    }
  }

  static class Child extends Parent {
    static final Lookup LOOKUP = MethodHandles.lookup();

    @Override
    String name() {
      return "Child";
    }
  }

  static class Lazy {
    static {
      System.out.println("  initializing Lazy");
    }

    static void touch() {}
  }

  private static final Lookup LOOKUP = MethodHandles.lookup();
  private static final MethodHandle MAX;

  static {
    try {
      MAX = LOOKUP.findStatic(Math.class, "max", methodType(int.class, int.class, int.class));
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  static Class<?> failureOf(Cases.Action action) {
    try {
      action.run();
      return null;
    } catch (Throwable thrown) {
      return thrown.getClass();
    }
  }

  public static void main(String[] args) throws Throwable {
    repeat("constant handle", () -> (int) MAX.invokeExact(3, 4));
    repeat("converting call", () -> (long) MAX.invoke((byte) 3, (Integer) 4));
    once("inexact", () -> (long) MAX.invokeExact(3, 4));
    once("inconvertible", () -> MAX.invoke("3", 4));
    once("with arguments", () -> MAX.invokeWithArguments(5, 6));
    once("null handle", () -> ((MethodHandle) null).invoke());

    MethodType toString = methodType(String.class);
    MethodHandle name = LOOKUP.findVirtual(Parent.class, "name", toString);
    for (Parent receiver : new Parent[] {new Parent(), new Child(), null}) {
      repeat("virtual", () -> (String) name.invokeExact(receiver));
    }
    once(
        "special",
        () ->
            Child.LOOKUP
                .findSpecial(Parent.class, "name", toString, Child.class)
                .invoke(new Child()));
    once(
        "private",
        () ->
            LOOKUP
                .findVirtual(
                    Parent.class, "secret", methodType(double.class, float.class, long.class))
                .invoke(new Child(), 0.5f, 2));
    MethodHandle length = LOOKUP.findVirtual(CharSequence.class, "length", methodType(int.class));
    once("interface", () -> all(length.invoke("text"), length.invoke(new StringBuilder())));
    once(
        "Object's, through an interface",
        () -> LOOKUP.findVirtual(Runnable.class, "toString", toString).type());
    once(
        "on an array",
        () ->
            LOOKUP
                .findVirtual(int[].class, "clone", methodType(Object.class))
                .invoke(new int[] {1}));
    once(
        "constructor",
        () ->
            LOOKUP
                .findConstructor(StringBuilder.class, methodType(void.class, String.class))
                .invoke("made"));
    once(
        "varargs",
        () ->
            LOOKUP
                .findStatic(Arrays.class, "asList", methodType(List.class, Object[].class))
                .invoke(1, "two"));
    once(
        "fields",
        () -> {
          Parent parent = new Parent();
          LOOKUP.findSetter(Parent.class, "small", byte.class).invoke(parent, (byte) -9);
          LOOKUP.findStaticSetter(Child.class, "shared", long.class).invoke(1L << 40);
          return all(
              LOOKUP.findGetter(Child.class, "small", byte.class).type(),
              LOOKUP.unreflectGetter(Parent.class.getDeclaredField("small")).invoke(parent),
              LOOKUP.findStaticGetter(Parent.class, "shared", long.class).invoke());
        });
    MethodHandle touch = LOOKUP.findStatic(Lazy.class, "touch", methodType(void.class));
    System.out.println("found");
    once("initializes", () -> touch.invoke());
    once(
        "reveal",
        () ->
            all(
                LOOKUP.revealDirect(name),
                LOOKUP.revealDirect(length),
                MethodHandles.reflectAs(Method.class, MAX)));
    once(
        "unreflect",
        () ->
            all(
                LOOKUP.unreflect(String.class.getMethod("isEmpty")).invoke(""),
                LOOKUP.unreflectConstructor(String.class.getConstructor()).invoke()));
    once(
        "caller-sensitive",
        () ->
            LOOKUP
                .findStatic(Class.class, "forName", methodType(Class.class, String.class))
                .invoke(Lazy.class.getName()));

    once(
        "missing method",
        () -> failureOf(() -> LOOKUP.findVirtual(Parent.class, "gone", toString)));
    once(
        "missing field",
        () -> failureOf(() -> LOOKUP.findGetter(Parent.class, "small", int.class)));
    once("not static", () -> failureOf(() -> LOOKUP.findStatic(Parent.class, "name", toString)));
    once(
        "not accessible",
        () ->
            failureOf(
                () -> LOOKUP.findStatic(Targets.class, "privateMethod", methodType(void.class))));
    once("final", () -> failureOf(() -> LOOKUP.findSetter(Targets.class, "finalField", int.class)));
  }
}
