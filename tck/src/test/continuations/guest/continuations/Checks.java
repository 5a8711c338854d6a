package guest.continuations;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Objects;

/** HotSpot has no such API to compare with, so these programs say what they expect. */
public final class Checks {
  interface Action {
    void run() throws Throwable;
  }

  private Checks() {}

  /** Runs each public method of the named classes, and prints a line for it. */
  public static void main(String[] names) throws Exception {
    for (String name : names) {
      Class<?> type = Class.forName("guest.continuations." + name);
      for (Method check : type.getMethods()) {
        if (check.getDeclaringClass() == type) {
          String result = "ok";
          try {
            check.invoke(null);
          } catch (InvocationTargetException e) {
            e.getCause().printStackTrace();
            result = e.getCause().toString().replace('\n', ' ');
          }
          System.out.println(name + "." + check.getName() + ": " + result);
        }
      }
    }
  }

  static void equal(Object expected, Object actual) {
    if (!Objects.equals(expected, actual)) {
      throw new AssertionError("expected " + expected + ", got " + actual);
    }
  }

  static <T extends Throwable> T fails(Class<T> type, String text, Action action) {
    try {
      action.run();
    } catch (Throwable thrown) {
      if (!type.isInstance(thrown) || !thrown.toString().contains(text)) {
        throw new AssertionError("expected " + type + " with " + text + ", got " + thrown, thrown);
      }
      return type.cast(thrown);
    }
    throw new AssertionError("expected " + type + " with " + text);
  }
}
