package guest.support;

import java.util.Arrays;

/** Runs the cases of a program and prints one line for each. */
public final class Cases {
  /** More calls than it takes to compile a method, in the tests' compiled mode. */
  public static final int ROUNDS = 16;

  /** A piece of guest code whose result, or exception, is compared. */
  public interface Case {
    Object run() throws Throwable;
  }

  /** A case without a result. */
  public interface Action {
    void run() throws Throwable;
  }

  private Cases() {}

  public static void once(String label, Case body) {
    repeat(label, 1, body);
  }

  public static void repeat(String label, Case body) {
    repeat(label, ROUNDS, body);
  }

  /** Prints the first round's outcome, and that of each round that differs from the one before. */
  public static void repeat(String label, int rounds, Case body) {
    String previous = null;
    for (int round = 0; round < rounds; round++) {
      String outcome = outcome(body);
      if (!outcome.equals(previous)) {
        System.out.println(label + (round == 0 ? "" : " (round " + round + ")") + ": " + outcome);
      }
      previous = outcome;
    }
  }

  public static void attempt(String label, Action body) {
    once(label, () -> attempt(body));
  }

  /** What the action threw, or "ok". */
  public static String attempt(Action body) {
    return outcome(
        () -> {
          body.run();
          return "ok";
        });
  }

  /** What the case returned or threw. */
  public static String outcome(Case body) {
    try {
      return show(body.run());
    } catch (Throwable thrown) {
      return "threw " + show(thrown);
    }
  }

  /** Several values as one result. */
  public static Object[] all(Object... values) {
    return values;
  }

  public static String show(Object value) {
    if (value instanceof Throwable thrown) {
      return thrown.getClass().getName()
          + (hasComparableMessage(thrown) ? "(" + thrown.getMessage() + ")" : "")
          + (hasComparableCause(thrown) ? " caused by " + show(thrown.getCause()) : "");
    }
    if (value instanceof Object[] values) {
      StringBuilder text = new StringBuilder("[");
      for (int i = 0; i < values.length; i++) {
        text.append(i == 0 ? "" : ", ").append(show(values[i]));
      }
      return text.append(']').toString();
    }
    if (value != null && value.getClass().isArray()) {
      String nested = Arrays.deepToString(new Object[] {value});
      return nested.substring(1, nested.length() - 1);
    }
    return String.valueOf(value);
  }

  /** When it throws a linkage error again, HotSpot keeps the cause of some and not of others. */
  private static boolean hasComparableCause(Throwable thrown) {
    return thrown.getCause() != null
        && (thrown instanceof ExceptionInInitializerError || !(thrown instanceof LinkageError));
  }

  /** For these, HotSpot words its own view of bytecode and loaders, at times with an address. */
  private static boolean hasComparableMessage(Throwable thrown) {
    return thrown instanceof NoClassDefFoundError || !(thrown instanceof LinkageError);
  }
}
