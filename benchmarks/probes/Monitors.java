/** Monitor cost on objects with a lock word, on objects without one, and under contention. */
public class Monitors {
  private static final int OPERATIONS = 200_000;
  private static long counter;

  static long lockEach(Object[] locks, int operations) {
    for (int i = 0; i < operations; i++) {
      synchronized (locks[i & (locks.length - 1)]) {
        counter++;
      }
    }
    return counter;
  }

  static long alone(Object[] locks, int operations) {
    counter = 0;
    return lockEach(locks, operations);
  }

  static long contended(int operations) {
    Object[] lock = {new Object()};
    counter = 0;
    Runnable half = () -> lockEach(lock, operations / 2);
    Probe.join(Thread.ofPlatform().start(half), Thread.ofPlatform().start(half));
    return counter;
  }

  static long fresh(int operations) {
    long length = 0;
    for (int i = 0; i < operations; i++) {
      length += new StringBuffer(4).append('x').length();
    }
    return length;
  }

  public static void main(String[] args) {
    Object[] objects = {new Object(), new Object(), new Object(), new Object()};
    Object[] nursery = {new int[1], "text", new Object[1], new String("other")};
    Probe.time("monitor.lockword", OPERATIONS, OPERATIONS, n -> alone(objects, n));
    Probe.time("monitor.nursery", OPERATIONS, OPERATIONS, n -> alone(nursery, n));
    Probe.time("monitor.fresh", OPERATIONS, OPERATIONS, Monitors::fresh);
    Probe.time("monitor.contended", OPERATIONS, OPERATIONS, Monitors::contended);
  }
}
