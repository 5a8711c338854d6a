package guest.support;

import static guest.support.Cases.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.FutureTask;

/** Runs cases on virtual threads. */
public final class Virtual {
  /** More threads than there are carriers, so they finish only if those that wait unmount. */
  public static final int CROWD = 2 * Runtime.getRuntime().availableProcessors() + 2;

  private Virtual() {}

  /** A virtual thread with an outcome. */
  public record Task(Thread thread, FutureTask<String> outcome) {
    public Task awaitState(Thread.State state) throws InterruptedException {
      while (thread.getState() != state && thread.isAlive()) {
        Thread.sleep(1);
      }
      return this;
    }

    public String result() throws Exception {
      thread.join();
      return outcome.get();
    }
  }

  public static Task start(Cases.Case body) {
    var outcome = new FutureTask<>(() -> outcome(body));
    return new Task(Thread.startVirtualThread(outcome), outcome);
  }

  public static String run(Cases.Case body) throws Exception {
    return start(body).result();
  }

  /** Starts a crowd of threads, each when the one before is in the given state. */
  public static List<Task> crowd(Thread.State state, Cases.Case body) throws InterruptedException {
    List<Task> tasks = new ArrayList<>();
    for (int i = 0; i < CROWD; i++) {
      tasks.add(start(body).awaitState(state));
    }
    return tasks;
  }

  /** The different outcomes of the tasks. */
  public static TreeSet<String> results(List<Task> tasks) throws Exception {
    var results = new TreeSet<String>();
    for (Task task : tasks) {
      results.add(task.result());
    }
    return results;
  }
}
