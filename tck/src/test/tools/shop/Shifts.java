package shop;

import dev.granita.continuation.Continuation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Freezes in the middle of statements: in a park, in a wait for a monitor, and on request. */
public class Shifts {
  static final Object DOOR = new Object();

  static int rest(int round) {
    LockSupport.parkNanos(1_000_000); // park
    return round; // rested
  }

  static void work(String name) {
    int rounds = 0;
    for (int i = 0; i < 5; i++) {
      rounds += rest(i); // rest
      synchronized (DOOR) { // enter
        rounds += rest(1); // inside
      }
    }
    Object note = new int[rounds]; // done
  }

  static void nap() {
    String dream = "sheep";
    LockSupport.parkNanos(20_000_000); // before
    int woke = 1; // woke
    LockSupport.parkNanos(20_000_000); // again
    woke++; // after
  }

  static void sleeper(int hours) {
    nap(); // nap
    int awake = hours; // awake
  }

  static void steps(Continuation self) {
    int step = 1; // step
    self.suspend(); // suspend
    step++; // resumed
  }

  public static void main(String[] arguments) throws InterruptedException {
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      threads.add(Thread.startVirtualThread(() -> work("clerk")));
    }
    threads.add(Thread.startVirtualThread(() -> sleeper(8)));
    for (Thread thread : threads) {
      thread.join();
    }
    Continuation job = new Continuation(Shifts::steps);
    job.resume(); // start job
    job.resume(); // finish job
    System.out.println("closed"); // closed
  }
}
