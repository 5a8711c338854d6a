package guest.classes;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

/** When classes are initialized, in what order, and what a failure leaves behind (JVMS 5.5). */
public class Initialization {
  static int note(String event) {
    System.out.println("  initializing " + event);
    return event.length();
  }

  interface WithoutDefaults {
    int NOTE = note("WithoutDefaults");
  }

  interface WithDefault {
    int NOTE = note("WithDefault");

    default void method() {}
  }

  interface Extending extends WithDefault {
    int NOTE = note("Extending");
  }

  static class Top {
    static int inherited = note("Top");
  }

  static class Bottom extends Top implements WithoutDefaults, Extending {
    static final String CONSTANT = "constant";
    static int own = note("Bottom");

    Bottom(int argument) {}
  }

  static class Written {
    static int field = note("Written");
  }

  static class Called {
    static int field = note("Called");

    static int method(int argument) {
      return field + argument;
    }
  }

  static class Hen {
    static final int SEEN = Egg.SEEN + 1;
  }

  static class Egg {
    static final int SEEN = Hen.SEEN + 10;
  }

  /** Its own hot code reads a final field before and after that is set. */
  static class ReadsItself {
    static final long BEFORE = sum();
    static final int VALUE = Integer.parseInt("3");
    static final long AFTER = sum();

    static long sum() {
      long sum = 0;
      for (int i = 0; i < 100; i++) {
        sum += read();
      }
      return sum;
    }

    static int read() {
      return VALUE;
    }
  }

  static class Failing {
    static int field = 5;

    static {
      for (int i = 0; i < 100; i++) {
        readFailing();
      }
      escaped = new Failing();
      field /= field - 5;
    }

    int instanceMethod() {
      return 7;
    }
  }

  static class HeirOfFailing extends Failing {}

  static class FailingWithError {
    static int field = fail();

    static int fail() {
      throw new AssertionError("not wrapped");
    }
  }

  static class Late {
    static int field = note("Late");
  }

  static class Named {
    static int field = note("Named");
  }

  static Failing escaped;

  static int readFailing() {
    return Failing.field;
  }

  public static void main(String[] args) {
    once(
        "no trigger",
        () -> all(Bottom.CONSTANT, Bottom.class, new Bottom[1], (Object) "" instanceof Bottom));
    once("only the declaring class", () -> Bottom.inherited);
    once("new, before its arguments", () -> new Bottom(note("argument")) != null);
    once("interface by itself", () -> Extending.NOTE);
    once("putstatic, after its value", () -> Written.field = note("value"));
    once("invokestatic, after its arguments", () -> Called.method(note("argument")));
    once("cycle", () -> all(Hen.SEEN, Egg.SEEN));
    once("reads itself", () -> all(ReadsItself.BEFORE, ReadsItself.AFTER, ReadsItself.sum()));
    repeat("failure", Initialization::readFailing);
    once(
        "cause of later errors",
        () -> {
          try {
            return new Failing();
          } catch (NoClassDefFoundError e) {
            return all(e.getCause().getClass(), e.getCause().getMessage());
          }
        });
    once("instance of a failed class", () -> escaped.instanceMethod());
    repeat("subclass of a failed class", 2, HeirOfFailing::new);
    repeat("error", 2, () -> FailingWithError.field);
    int[] calls = {0};
    repeat("first reached in compiled code", 30, () -> ++calls[0] < 25 ? 0 : Late.field);
    String name = "guest.classes.Initialization$Named";
    once(
        "forName, not initializing",
        () -> Class.forName(name, false, Initialization.class.getClassLoader()));
    once("forName of its array", () -> Class.forName("[L" + name + ";"));
    once("forName", () -> Class.forName(name));
  }
}
