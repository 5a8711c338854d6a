package guest.threads;

import static guest.support.Cases.once;

import guest.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;

/**
 * Races actors over many fresh states, as jcstress does, and prints the outcomes that the Java
 * memory model forbids. A lost wake-up hangs. {@code -Dstress.batches=N} makes the run longer.
 */
public class MonitorStress {
  private static final int BATCHES = Integer.getInteger("stress.batches", 12);

  /** It has a lock word by default, but not when the footprint is minimized. */
  static final class Plain {}

  static final class State {
    final Object lock;
    int x;
    int y;
    int seen;

    State(Object lock) {
      this.lock = lock;
    }
  }

  interface Actor {
    void act(State state) throws InterruptedException;
  }

  /** An outcome is {@code x * 100 + y * 10 + seen}. */
  static Set<Integer> forbidden(
      Supplier<Object> locks, int size, Set<Integer> allowed, Actor... actors)
      throws InterruptedException {
    Set<Integer> outcomes = new TreeSet<>();
    State[] states = new State[size];
    Phaser phases =
        new Phaser(actors.length) {
          @Override
          protected boolean onAdvance(int phase, int parties) {
            for (int i = 0; i < size; i++) {
              if (phase > 0) {
                outcomes.add(states[i].x * 100 + states[i].y * 10 + states[i].seen);
              }
              // Neighbours share a lock, so actors that are not quite in step still meet.
              states[i] = new State(i % 16 == 0 ? locks.get() : states[i - 1].lock);
            }
            return phase == BATCHES;
          }
        };
    List<Threads.Task> tasks = new ArrayList<>();
    for (Actor actor : actors) {
      tasks.add(Threads.start(() -> play(actor, states, phases)));
    }
    for (Threads.Task task : tasks) {
      System.out.print(task.result() + " ");
    }
    outcomes.removeAll(allowed);
    return outcomes;
  }

  static String play(Actor actor, State[] states, Phaser phases) throws InterruptedException {
    try {
      while (phases.arriveAndAwaitAdvance() >= 0 && !phases.isTerminated()) {
        for (State state : states) {
          actor.act(state);
        }
      }
      return "done";
    } finally {
      phases.forceTermination();
    }
  }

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
