package guest.threads;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import guest.support.Cases;
import guest.support.Threads;
import java.util.ArrayList;
import java.util.List;

/** Monitors where a lock word or the cache of the nursery runs out of room, or is inflated. */
public class MonitorLimits implements Cloneable {
  /** Around the most that a lock word counts. */
  private static final int[] DEPTHS = {1, 127, 128, 129, 130, 700};

  private int count;

  static Object nested(Object lock, int depth, Cases.Case innermost) throws Throwable {
    if (depth == 0) {
      return innermost.run();
    }
    synchronized (lock) {
      Object result = nested(lock, depth - 1, innermost);
      return Thread.holdsLock(lock) ? result : "lost at depth " + depth;
    }
  }

  /** Another thread gets the lock during the wait, and the waiter gets every level back. */
  static Object waitForAnother(Object lock) throws InterruptedException {
    boolean[] done = {false};
    Threads.Task other =
        Threads.start(
            () -> {
              synchronized (lock) {
                done[0] = true;
                lock.notify();
              }
              return "entered";
            });
    other.awaitState(Thread.State.BLOCKED);
    while (!done[0]) {
      lock.wait();
    }
    return other.result();
  }

  static Object holdingAll(List<Object> locks, int from, Cases.Case innermost) throws Throwable {
    if (from == locks.size()) {
      return innermost.run();
    }
    synchronized (locks.get(from)) {
      return holdingAll(locks, from + 1, innermost);
    }
  }

  static long held(List<Object> locks) {
    return locks.stream().filter(Thread::holdsLock).count();
  }

  static Object notifiedButNotYetIn(Object lock) throws InterruptedException {
    boolean[] go = {false};
    Threads.Task waiter =
        Threads.start(
            () -> {
              synchronized (lock) {
                while (!go[0]) {
                  lock.wait();
                }
              }
              return Thread.interrupted();
            });
    waiter.awaitState(Thread.State.WAITING);
    synchronized (lock) {
      go[0] = true;
      lock.notify();
      waiter.awaitState(Thread.State.BLOCKED).interrupt();
    }
    return waiter.result();
  }

  /** A blocked thread looks at the lock now and then, which nobody may see. */
  static boolean staysBlocked(Object lock) throws InterruptedException {
    Threads.Task task;
    boolean stays = true;
    synchronized (lock) {
      task = Threads.start(() -> nested(lock, 1, () -> null)).awaitState(Thread.State.BLOCKED);
      for (int i = 0; i < 20; i++) {
        Thread.sleep(1);
        stays &= task.getState() == Thread.State.BLOCKED;
      }
    }
    task.join();
    return stays;
  }

  synchronized MonitorLimits copy() throws CloneNotSupportedException {
    return (MonitorLimits) clone();
  }

  synchronized int add(int amount) {
    return count += amount;
  }

  /** Compiled code has no object here, until the rare branch makes it, with its lock held. */
  static Object escapesWhileLocked(boolean escapes) {
    MonitorLimits local = new MonitorLimits();
    synchronized (local) {
      local.add(1);
      if (escapes) {
        return all(Thread.holdsLock(local), attempt(local::notify), local.add(1));
      }
    }
    return local.add(2);
  }

  public static void main(String[] args) {
    for (Object lock : List.of(new Object(), new int[0], new MonitorLimits())) {
      for (int depth : DEPTHS) {
        once("depth " + depth, () -> all(nested(lock, depth, () -> 1), Thread.holdsLock(lock)));
        once(
            "wait at depth " + depth,
            () -> all(nested(lock, depth, () -> waitForAnother(lock)), Thread.holdsLock(lock)));
      }
      once("notified, then interrupted", () -> notifiedButNotYetIn(lock));
      once("stays blocked", () -> staysBlocked(lock));
    }
    List<Object> many = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      many.add(i % 2 == 0 ? new byte[0] : new String("equal"));
    }
    once("many at once", () -> all(holdingAll(many, 0, () -> held(many)), held(many)));
    once("wait on the first", () -> holdingAll(many, 0, () -> waitForAnother(many.getFirst())));
    repeat(
        "a copy is not locked",
        () -> {
          MonitorLimits copy = new MonitorLimits().copy();
          return all(Thread.holdsLock(copy), Threads.start(() -> copy.add(1)).result());
        });
    repeat("does not escape", () -> escapesWhileLocked(false));
    repeat("escapes", () -> escapesWhileLocked(true));
  }
}
