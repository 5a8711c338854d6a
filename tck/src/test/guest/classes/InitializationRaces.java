package guest.classes;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;
import static guest.support.Cases.repeat;

import guest.support.Cases;
import guest.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Only the initializing thread may use a class early, even through code that it made hot. */
public class InitializationRaces {
  private static Threads.Task other;

  static class Slow {
    static int value;

    static {
      holdWhileAnotherThreadTries(InitializationRaces::readSlow);
      value = 42;
    }

    static int get() {
      return value;
    }
  }

  static class Doomed {
    static int value;

    static {
      holdWhileAnotherThreadTries(InitializationRaces::readDoomed);
      value /= value;
    }
  }

  static class Contested {
    static final int RUNS = initializerRuns.incrementAndGet();
  }

  private static final AtomicInteger initializerRuns = new AtomicInteger();

  static Object readSlow() {
    return Slow.value + Slow.get();
  }

  static Object readDoomed() {
    return Doomed.value;
  }

  /** The pause gives a faulty VM time to let the other thread in. A sound one needs none. */
  static void holdWhileAnotherThreadTries(Cases.Case access) {
    repeat("  by the initializing thread", 50, access);
    other = Threads.start(access);
    attempt("  waiting", () -> other.join(200));
    other.interrupt();
    System.out.println("  the other thread is held: " + other.isAlive());
  }

  public static void main(String[] args) throws InterruptedException {
    once("success", () -> all(readSlow(), other.result()));
    once("failure", () -> all(outcome(InitializationRaces::readDoomed), other.result()));
    List<Threads.Task> tasks = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      tasks.add(Threads.start(() -> Contested.RUNS));
    }
    for (Threads.Task task : tasks) {
      once("runs once", task::result);
    }
  }
}
