package guest.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;

/**
 * Races any number of actors, which may block, over many fresh states with a lock each, as jcstress
 * does. {@code -Dstress.batches=N} makes the run longer.
 */
public final class LockRace {
  private static final int BATCHES = Integer.getInteger("stress.batches", 12);

  private LockRace() {}

  /** What the actors share. */
  public static final class State {
    public final Object lock;
    public int x;
    public int y;
    public int seen;

    State(Object lock) {
      this.lock = lock;
    }
  }

  public interface Actor {
    void act(State state) throws InterruptedException;
  }

  /** The outcomes that are not allowed. One is {@code x * 100 + y * 10 + seen}. */
  public static Set<Integer> forbidden(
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

  private static String play(Actor actor, State[] states, Phaser phases)
      throws InterruptedException {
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
}
