package guest.virtual;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;
import static java.lang.Thread.State.BLOCKED;
import static java.lang.Thread.State.TIMED_WAITING;
import static java.lang.Thread.State.WAITING;

import guest.support.Cases;
import guest.support.Virtual;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.ReentrantLock;

/** Virtual threads that wait leave their carriers: each case has more of them than carriers. */
public class Unmounting {
  private static final int TURNS = 200;
  private static int count;
  private static boolean isOpen;

  static synchronized int lockedMethod(int value) {
    return value + 1;
  }

  static Object blockedBy(Object lock, Cases.Case body) throws Exception {
    List<Virtual.Task> tasks;
    synchronized (lock) {
      tasks = Virtual.crowd(BLOCKED, body);
      tasks.getFirst().thread().interrupt();
    }
    return Virtual.results(tasks);
  }

  static Object[] awaitOpen(Object lock, long millis) throws InterruptedException {
    synchronized (lock) {
      synchronized (lock) {
        while (!isOpen) {
          lock.wait(millis);
        }
      }
      return all("open", Thread.holdsLock(lock));
    }
  }

  static Object notified(Object lock, long millis) throws Exception {
    isOpen = false;
    var tasks = Virtual.crowd(millis == 0 ? WAITING : TIMED_WAITING, () -> awaitOpen(lock, millis));
    tasks.getLast().thread().interrupt();
    String interrupted = tasks.removeLast().result();
    Thread.State state;
    synchronized (lock) {
      isOpen = true;
      lock.notifyAll();
      state = tasks.getFirst().awaitState(BLOCKED).thread().getState();
    }
    return all(interrupted, state, Virtual.results(tasks));
  }

  static int contend(Object lock) throws Exception {
    count = 0;
    List<Virtual.Task> tasks = new ArrayList<>();
    for (int i = 0; i < Virtual.CROWD; i++) {
      tasks.add(
          Virtual.start(
              () -> {
                for (int turn = 0; turn < TURNS; turn++) {
                  synchronized (lock) {
                    int before = count;
                    Thread.yield();
                    count = before + 1;
                  }
                }
                return null;
              }));
    }
    Virtual.results(tasks);
    return count / Virtual.CROWD;
  }

  public static void main(String[] args) {
    for (Object lock : List.of(new Object(), new int[0])) {
      repeat(
          "monitorenter",
          3,
          () ->
              blockedBy(
                  lock,
                  () -> {
                    long kept = 1L << 40;
                    synchronized (lock) {
                      return all(
                          kept, Thread.holdsLock(lock), Thread.currentThread().isInterrupted());
                    }
                  }));
      repeat("wait", 3, () -> notified(lock, 0));
      once("timed wait", () -> notified(lock, 1_000_000));
      once(
          "timeout",
          () ->
              Virtual.run(
                  () -> {
                    synchronized (lock) {
                      return all(attempt(() -> lock.wait(5)), Thread.holdsLock(lock));
                    }
                  }));
      once("contention", () -> contend(lock));
    }
    repeat("synchronized method", 3, () -> blockedBy(Unmounting.class, () -> 10 + lockedMethod(1)));
    once(
        "reflected method",
        () ->
            blockedBy(
                Unmounting.class,
                () ->
                    Unmounting.class.getDeclaredMethod("lockedMethod", int.class).invoke(null, 2)));
    once(
        "sleep",
        () -> {
          var tasks = Virtual.crowd(TIMED_WAITING, () -> attempt(() -> Thread.sleep(1_000_000)));
          tasks.forEach(task -> task.thread().interrupt());
          return Virtual.results(tasks);
        });
    once(
        "queue",
        () -> {
          var queue = new LinkedBlockingQueue<String>();
          var tasks = Virtual.crowd(WAITING, queue::take);
          tasks.forEach(_ -> queue.add("item"));
          return Virtual.results(tasks);
        });
    once(
        "lock",
        () -> {
          var lock = new ReentrantLock();
          lock.lock();
          var tasks =
              Virtual.crowd(
                  WAITING,
                  () -> {
                    lock.lock();
                    lock.unlock();
                    return "had it";
                  });
          lock.unlock();
          return Virtual.results(tasks);
        });
  }
}
