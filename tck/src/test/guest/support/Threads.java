package guest.support;

import static guest.support.Cases.outcome;

/** Orders the steps of threads without relying on time. */
public final class Threads {
  private Threads() {}

  /** Runs the case on a new thread. Joining the result gives the case's outcome. */
  public static Task start(Cases.Case body) {
    Task task = new Task(body);
    task.start();
    return task;
  }

  /** A thread with an outcome. */
  public static final class Task extends Thread {
    private final Cases.Case body;
    private String result;

    private Task(Cases.Case body) {
      super("task");
      this.body = body;
    }

    @Override
    public void run() {
      result = outcome(body);
    }

    public Task awaitState(State state) throws InterruptedException {
      while (getState() != state) {
        if (!isAlive()) {
          throw new IllegalStateException("ended before it was " + state + ": " + result);
        }
        Thread.sleep(1);
      }
      return this;
    }

    public String result() throws InterruptedException {
      join();
      return result;
    }
  }
}
