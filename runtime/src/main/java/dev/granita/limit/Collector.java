package dev.granita.limit;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.model.Execution;
import dev.granita.thread.ReferenceWatcher;
import dev.granita.thread.SystemThreads;
import java.util.concurrent.TimeUnit;

/** Runs the host's collector for a guest. Each run stops the host and every other context. */
public final class Collector {
  /** When the host will have had as much time to itself as the last run took from it. */
  private static volatile long nextTurn = System.nanoTime();

  private Collector() {}

  public static void run(SystemThreads system) {
    ReferenceWatcher.collect(system.cleared().hostQueue());
  }

  /** Waits first if need be, so that guests cannot stop the host for more than half of the time. */
  public static void runPaced(SystemThreads system) {
    TruffleSafepoint.setBlockedThreadInterruptible(
        Execution.current().site, _ -> awaitTurn(), system);
    long start = System.nanoTime();
    try {
      run(system);
    } finally {
      long end = System.nanoTime();
      nextTurn = end + (end - start);
    }
  }

  private static void awaitTurn() throws InterruptedException {
    for (long left; (left = nextTurn - System.nanoTime()) > 0; ) {
      TimeUnit.NANOSECONDS.sleep(left);
    }
  }
}
