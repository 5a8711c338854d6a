package dev.granita.limit;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.model.Execution;
import dev.granita.thread.ReferenceWatcher;
import dev.granita.thread.SystemThreads;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.ObjectName;

/** Runs the host's collector for a guest. Each run stops the host and every other context. */
public final class Collector {
  /** When the host will have had as much time to itself as the last run took from it. */
  private static volatile long nextTurn = System.nanoTime();

  private Collector() {}

  public static void run(SystemThreads system) {
    ReferenceWatcher.collect(system.cleared().hostQueue(), System::gc);
  }

  /**
   * A limit cannot tell garbage without a collection, even on a host that ignores {@code
   * System.gc}.
   */
  static void insist() {
    WeakReference<Object> garbage = new WeakReference<>(new Object());
    System.gc();
    if (!garbage.refersTo(null)) {
      try {
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"), "gcRun", null, null);
      } catch (JMException e) {
        throw new IllegalStateException("granita.MaxHeap cannot run the host's collector", e);
      }
    }
  }

  /** Waits first if need be, so that guests cannot stop the host for more than half of the time. */
  public static void runPaced(SystemThreads system, Runnable collector) {
    TruffleSafepoint.setBlockedThreadInterruptible(
        Execution.current().site, _ -> awaitTurn(), system);
    long start = System.nanoTime();
    try {
      ReferenceWatcher.collect(system.cleared().hostQueue(), collector);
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
