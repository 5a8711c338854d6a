import java.util.function.IntToLongFunction;

/** Times a piece of guest work the same way on any JVM, and checks its result on every round. */
final class Probe {
  private static final long BUDGET_NANOS = Long.getLong("probe.seconds", 6) * 1_000_000_000L;

  private Probe() {}

  /**
   * Repeats {@code work} for the time budget and prints the best round as {@code name value ns/op}.
   */
  static void time(String name, int operations, long expected, IntToLongFunction work) {
    long best = Long.MAX_VALUE;
    long deadline = System.nanoTime() + BUDGET_NANOS;
    do {
      long start = System.nanoTime();
      long result = work.applyAsLong(operations);
      best = Math.min(best, System.nanoTime() - start);
      if (result != expected) {
        throw new AssertionError(name + ": expected " + expected + ", got " + result);
      }
    } while (System.nanoTime() < deadline);
    report(name, (double) best / operations, "ns/op");
  }

  static void report(String name, double value, String unit) {
    System.out.println(name + " " + Math.round(value * 100) / 100.0 + " " + unit);
  }

  static void join(Thread... threads) {
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
