package guest.threads;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;

import guest.support.Tables;
import guest.support.Threads;
import java.util.ArrayList;
import java.util.List;

/** Mutual exclusion on objects, arrays and classes. */
public class Monitors {
  private static final int TURNS = 5000;
  private static int count;

  static synchronized void increment() {
    count++;
  }

  synchronized int nested(int depth, int divisor) {
    return depth == 0 ? 1 / divisor : nested(depth - 1, divisor);
  }

  static Object[] reenter(Object lock) {
    boolean inner;
    boolean outer;
    synchronized (lock) {
      synchronized (lock) {
        inner = Thread.holdsLock(lock);
      }
      outer = Thread.holdsLock(lock);
    }
    return all(inner, outer, Thread.holdsLock(lock));
  }

  static int race(Runnable step) throws InterruptedException {
    count = 0;
    List<Threads.Task> tasks = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      tasks.add(
          Threads.start(
              () -> {
                for (int turn = 0; turn < TURNS; turn++) {
                  step.run();
                }
                return null;
              }));
    }
    for (Thread task : tasks) {
      task.join();
    }
    return count;
  }

  public static void main(String[] args) {
    List<Object> locks = List.of(new Object(), new Monitors(), new int[0], "text", Monitors.class);
    Tables.each("reentry", locks, Monitors::reenter);
    once("null", () -> reenter(null));
    Monitors self = new Monitors();
    Tables.each(
        "released on the way out",
        List.of(1, 0),
        divisor -> all(outcome(() -> self.nested(300, divisor)), Thread.holdsLock(self)));
    once("static method", () -> race(Monitors::increment));
    for (Object lock : locks) {
      once(
          "contended",
          () ->
              race(
                  () -> {
                    synchronized (lock) {
                      count++;
                    }
                  }));
      once(
          "blocked, and deaf to interrupts",
          () -> {
            Threads.Task task;
            synchronized (lock) {
              task =
                  Threads.start(() -> all(reenter(lock), Thread.interrupted()))
                      .awaitState(Thread.State.BLOCKED);
              task.interrupt();
            }
            return task.result();
          });
    }
  }
}
