package guest.support;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Objects;

/** HotSpot has nothing like Granita's library, so the programs that use it say what they expect. */
public final class Checks {
  public interface Action {
    void run() throws Throwable;
  }

  private Checks() {}

  /** Runs each public method of the named classes, and prints a line for it. */
  public static void main(String[] names) throws Exception {
    for (String name : names) {
      Class<?> type = Class.forName(name);
      for (Method check : type.getMethods()) {
        if (check.getDeclaringClass() == type) {
          String result = "ok";
          try {
            check.invoke(null);
          } catch (InvocationTargetException e) {
            e.getCause().printStackTrace();
            result = e.getCause().toString().replace('\n', ' ');
          }
          System.out.println(type.getSimpleName() + "." + check.getName() + ": " + result);
        }
      }
    }
  }

  public static void equal(Object expected, Object actual) {
    if (!Objects.equals(expected, actual)) {
      throw new AssertionError("expected " + expected + ", got " + actual);
    }
  }

  public static <T extends Throwable> T fails(Class<T> type, String text, Action action) {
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
