package guest.bytecode;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import guest.support.Cases;
import guest.support.Threads;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;

/** Endless recursion ends in an error that can be caught, and leaves the VM in order. */
public class StackOverflow {
  private static final Object LOCK = new Object();
  private static int depth;

  static int plain() {
    depth++;
    return plain() + 1;
  }

  static void locked() {
    synchronized (LOCK) {
      depth++;
      try {
        locked();
      } finally {
        depth--;
      }
    }
  }

  /** Each reflective call makes an exception with a long trace, so only a few calls are. */
  public static void reflective(int depth) throws Throwable {
    if (depth % 2000 != 0) {
      reflective(depth + 1);
      return;
    }
    try {
      StackOverflow.class.getMethod("reflective", int.class).invoke(null, depth + 1);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  static boolean recoversAtTheEdge() {
    try {
      return recoversAtTheEdge();
    } catch (StackOverflowError e) {
      return true;
    }
  }

  static boolean overflows(Cases.Action action) throws Throwable {
    try {
      action.run();
      return false;
    } catch (StackOverflowError e) {
      return true;
    }
  }

  public static void main(String[] args) {
    repeat(
        "plain",
        3,
        () -> {
          depth = 0;
          try {
            return plain();
          } catch (StackOverflowError e) {
            return all(e, depth > 2000, e.getStackTrace().length, e.getStackTrace()[1]);
          }
        });
    depth = 0;
    once(
        "with monitors",
        () -> all(overflows(StackOverflow::locked), depth, Thread.holdsLock(LOCK)));
    once("at the edge", StackOverflow::recoversAtTheEdge);
    once("through reflection", () -> overflows(() -> reflective(0)));
    once(
        "through the JDK",
        () -> {
          List<Object> cycle = new ArrayList<>();
          cycle.add(cycle);
          return overflows(cycle::hashCode);
        });
    once("on another thread", () -> Threads.start(StackOverflow::plain).result());
  }
}
