package guest.threads;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;

import guest.support.Cases;
import guest.support.Threads;
import java.util.concurrent.locks.LockSupport;

/** The park permit and the interrupt flag, and how they act on each other. */
public class Parking {
  private static volatile boolean isReleased;

  static boolean takesAtLeast(int milliseconds, Cases.Action action) throws Throwable {
    long start = System.nanoTime();
    action.run();
    return System.nanoTime() - start >= milliseconds * 1_000_000L;
  }

  public static void main(String[] args) {
    Thread self = Thread.currentThread();
    once(
        "flag",
        () -> {
          self.interrupt();
          return all(self.isInterrupted(), Thread.interrupted(), Thread.interrupted());
        });
    once(
        "sleep when interrupted",
        () -> {
          self.interrupt();
          return all(attempt(() -> Thread.sleep(Long.MAX_VALUE)), self.isInterrupted());
        });
    once(
        "a cleared interrupt does not cut sleep short",
        () -> takesAtLeast(20, () -> Thread.sleep(20)));
    attempt("negative sleep", () -> Thread.sleep(-1));
    once(
        "park when interrupted",
        () -> {
          self.interrupt();
          LockSupport.park();
          LockSupport.park();
          return Thread.interrupted();
        });
    attempt(
        "the permit outlasts a sleep",
        () -> {
          LockSupport.unpark(self);
          Thread.sleep(1);
          LockSupport.park();
        });
    attempt(
        "deadlines",
        () -> {
          LockSupport.parkNanos(1_000_000);
          LockSupport.parkUntil(System.currentTimeMillis() + 2);
          LockSupport.parkUntil(0);
        });
    once(
        "unparked",
        () -> {
          Threads.Task task =
              Threads.start(
                      () -> {
                        while (!isReleased) {
                          LockSupport.park("blocker");
                        }
                        return "released";
                      })
                  .awaitState(Thread.State.WAITING);
          Object blocker = LockSupport.getBlocker(task);
          isReleased = true;
          LockSupport.unpark(task);
          return all(blocker, task.result());
        });
    once(
        "interrupted while parked",
        () -> {
          Threads.Task task =
              Threads.start(
                      () -> {
                        while (!Thread.currentThread().isInterrupted()) {
                          LockSupport.parkNanos(Long.MAX_VALUE);
                        }
                        return "woken";
                      })
                  .awaitState(Thread.State.TIMED_WAITING);
          task.interrupt();
          return all(task.result(), task.isInterrupted());
        });
    once(
        "interrupted before it starts",
        () -> {
          Thread thread =
              new Thread(
                  () -> System.out.println("  " + attempt(() -> Thread.sleep(Long.MAX_VALUE))));
          thread.interrupt();
          LockSupport.unpark(thread);
          thread.start();
          thread.join();
          return thread.isInterrupted();
        });
  }
}
