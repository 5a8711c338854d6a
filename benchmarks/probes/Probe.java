import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;

/** Times a piece of guest work the same way on any JVM, and checks its result on every round. */
final class Probe {
  private static final long BUDGET_NANOS = Long.getLong("probe.seconds", 6) * 1_000_000_000L;
  private static final String ONLY = System.getProperty("probe.only");

  /** The mean time of a round, among those that ended since the point before. */
  private record Point(long elapsedNanos, long roundNanos) {}

  private Probe() {}

  /**
   * Repeats {@code work} for the time budget and prints the best round as {@code name value ns/op}.
   * With {@code -Dprobe.curve=true}, lines of {@code after seconds value ns/op} come first.
   */
  static void time(String name, int operations, long expected, IntToLongFunction work) {
    if (ONLY != null && !ONLY.equals(name)) {
      return;
    }
    List<Point> curve = new ArrayList<>();
    long best = Long.MAX_VALUE;
    long origin = System.nanoTime();
    long elapsed = 0;
    while (elapsed <= BUDGET_NANOS) {
      // Each point is a tenth later than the last: most of the change comes early.
      long previous = elapsed;
      long pointEnd = Math.min(previous + previous / 10, BUDGET_NANOS);
      int rounds = 0;
      for (; elapsed <= pointEnd; rounds++) {
        long start = System.nanoTime();
        long result = work.applyAsLong(operations);
        long end = System.nanoTime();
        if (result != expected) {
          throw new AssertionError(name + ": expected " + expected + ", got " + result);
        }
        best = Math.min(best, end - start);
        elapsed = end - origin;
      }
      curve.add(new Point(elapsed, (elapsed - previous) / rounds));
    }
    if (Boolean.getBoolean("probe.curve")) {
      for (Point point : curve) {
        report(
            "after " + point.elapsedNanos / 1e9, (double) point.roundNanos / operations, "ns/op");
      }
    }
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
