package guest.threads;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;

import guest.support.Threads;

/** {@code wait}, {@code notify} and {@code notifyAll}. */
public class Waiting {
  private final Object lock;
  private int permits;

  Waiting(Object lock) {
    this.lock = lock;
  }

  /** Waits while it holds the monitor twice, and must then hold it twice again. */
  Object take() throws InterruptedException {
    synchronized (lock) {
      synchronized (lock) {
        while (permits == 0) {
          lock.wait();
        }
        permits--;
      }
      return Thread.holdsLock(lock);
    }
  }

  void give(int count) {
    synchronized (lock) {
      permits += count;
      if (count == 1) {
        lock.notify();
      } else {
        lock.notifyAll();
      }
    }
  }

  Threads.Task waiter() throws InterruptedException {
    return Threads.start(this::take).awaitState(Thread.State.WAITING);
  }

  void cases() {
    once(
        "notify",
        () -> {
          Threads.Task task = waiter();
          synchronized (lock) {
            give(1);
            task.awaitState(Thread.State.BLOCKED);
          }
          return task.result();
        });
    once(
        "notifyAll",
        () -> {
          Threads.Task first = waiter();
          Threads.Task second = waiter();
          give(2);
          return all(first.result(), second.result());
        });
    once(
        "interrupted",
        () -> {
          Threads.Task task = waiter();
          task.interrupt();
          return task.result();
        });
    attempt("wait without the monitor", lock::wait);
    attempt("notify without the monitor", lock::notify);
    synchronized (lock) {
      attempt("timed out", () -> lock.wait(5));
      attempt("negative", () -> lock.wait(-1));
      Thread.currentThread().interrupt();
      once(
          "interrupted before",
          () -> all(attempt(lock::wait), Thread.interrupted(), Thread.holdsLock(lock)));
    }
  }

  public static void main(String[] args) {
    new Waiting(new Object()).cases();
    new Waiting(new byte[0]).cases();
    once(
        "ping-pong",
        () -> {
          Waiting ping = new Waiting(new Object());
          Waiting pong = new Waiting(new Object());
          Threads.Task partner =
              Threads.start(
                  () -> {
                    for (int i = 0; i < 500; i++) {
                      ping.take();
                      pong.give(1);
                    }
                    return "done";
                  });
          for (int i = 0; i < 500; i++) {
            ping.give(1);
            pong.take();
          }
          return partner.result();
        });
  }
}
