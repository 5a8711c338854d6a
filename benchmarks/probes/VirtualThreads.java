import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;

/**
 * Cost of a switch between virtual threads, shallow and deep, and how many can be parked at once.
 */
public class VirtualThreads {
  private static final int OPERATIONS = 2_000;
  private static int turn;

  static void takeTurns(Object lock, int parity, int last, int depth) {
    if (depth > 0) {
      takeTurns(lock, parity, last, depth - 1);
      return;
    }
    synchronized (lock) {
      while (turn < last) {
        if (turn % 2 == parity) {
          turn++;
          lock.notify();
        } else {
          try {
            lock.wait();
          } catch (InterruptedException e) {
            throw new AssertionError(e);
          }
        }
      }
    }
  }

  static long pingPong(int operations, int depth) {
    Object lock = new Object();
    turn = 0;
    Probe.join(
        Thread.startVirtualThread(() -> takeTurns(lock, 0, operations, depth)),
        Thread.startVirtualThread(() -> takeTurns(lock, 1, operations, depth)));
    return turn;
  }

  static long yieldAlone(int operations) {
    turn = 0;
    Probe.join(
        Thread.startVirtualThread(
            () -> {
              for (; turn < operations; turn++) {
                Thread.yield();
              }
            }));
    return turn;
  }

  static void parkMany(int count) throws InterruptedException {
    var arrived = new CountDownLatch(count);
    var gate = new Phaser(1);
    var threads = new Thread[count];
    long start = System.nanoTime();
    for (int i = 0; i < count; i++) {
      threads[i] =
          Thread.startVirtualThread(
              () -> {
                arrived.countDown();
                gate.awaitAdvance(0);
              });
    }
    arrived.await();
    gate.arrive();
    Probe.join(threads);
    Probe.report("virtual.parked." + count, (System.nanoTime() - start) / 1e3 / count, "us/thread");
  }

  /** With an argument, parks that many threads at once. Without, times switches. */
  public static void main(String[] args) throws InterruptedException {
    if (args.length > 0) {
      parkMany(Integer.parseInt(args[0]));
      return;
    }
    Probe.time("virtual.yield", OPERATIONS, OPERATIONS, VirtualThreads::yieldAlone);
    Probe.time("virtual.handoff", OPERATIONS, OPERATIONS, n -> pingPong(n, 0));
    Probe.time("virtual.handoff.deep", OPERATIONS, OPERATIONS, n -> pingPong(n, 200));
  }
}
