package guest.threads;

import static guest.support.Cases.once;
import static guest.support.LockRace.forbidden;

import guest.support.LockRace.Actor;
import guest.support.LockRace.State;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Prints the outcomes of races on monitors that the memory model forbids. A lost wake-up hangs. */
public class MonitorStress {
  /** It has a lock word by default, but not when the footprint is minimized. */
  static final class Plain {}

  static void increment(State state) {
    synchronized (state.lock) {
      state.x++;
    }
  }

  /** Now and then it holds the lock for longer than the others spin. */
  static void incrementSlowly(State state) throws InterruptedException {
    synchronized (state.lock) {
      int x = state.x;
      synchronized (state.lock) {
        if (System.identityHashCode(state) % 128 == 0) {
          Thread.sleep(0, 100_000);
        }
      }
      state.x = x + 1;
    }
  }

  static void writeBoth(State state) {
    synchronized (state.lock) {
      state.x = 1;
      state.y = 1;
    }
  }

  static void readBoth(State state) {
    synchronized (state.lock) {
      state.seen = state.x + state.y;
    }
  }

  static void takeTurn(State state, int turn, long timeoutMillis) throws InterruptedException {
    synchronized (state.lock) {
      while (state.x != turn) {
        state.lock.wait(timeoutMillis);
      }
      state.x = turn + 1;
      state.lock.notifyAll();
    }
  }

  static void askAndAwait(State state) throws InterruptedException {
    synchronized (state.lock) {
      state.x = 1;
      state.lock.notify();
      while (state.y == 0) {
        state.lock.wait();
      }
    }
  }

  static void awaitAndAnswer(State state) throws InterruptedException {
    synchronized (state.lock) {
      while (state.x == 0) {
        state.lock.wait();
      }
      state.y = 1;
      state.lock.notify();
    }
  }

  public static void main(String[] args) {
    List<Supplier<Object>> kinds = List.of(Object::new, Plain::new, () -> new int[0], String::new);
    Actor add = MonitorStress::increment;
    Actor addSlowly = MonitorStress::incrementSlowly;
    for (Supplier<Object> locks : kinds) {
      once("exclusion", () -> forbidden(locks, 1024, Set.of(300), add, add, add));
      once("blocking", () -> forbidden(locks, 256, Set.of(400), add, addSlowly, add, addSlowly));
      once(
          "atomicity",
          () ->
              forbidden(
                  locks,
                  1024,
                  Set.of(110, 112),
                  MonitorStress::writeBoth,
                  MonitorStress::readBoth));
      once(
          "notify",
          () ->
              forbidden(
                  locks,
                  32,
                  Set.of(110),
                  MonitorStress::askAndAwait,
                  MonitorStress::awaitAndAnswer,
                  state -> {
                    synchronized (state.lock) {
                      state.seen = 0;
                    }
                  }));
      once(
          "notifyAll and timeouts",
          () ->
              forbidden(
                  locks,
                  32,
                  Set.of(500),
                  state -> {
                    takeTurn(state, 0, 0);
                    takeTurn(state, 4, 0);
                  },
                  state -> takeTurn(state, 1, 1),
                  state -> takeTurn(state, 2, 0),
                  state -> takeTurn(state, 3, 1)));
    }
  }
}
