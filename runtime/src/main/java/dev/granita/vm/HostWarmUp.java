package dev.granita.vm;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * Holds back the first compilation of a process while the host's own compilers fill its processors.
 * Their work on the interpreter pays much sooner, and Graal, which is Java code too, would add to
 * it and compete with it. The launcher has no need of this, since it gives the compilers
 * priorities.
 */
public final class HostWarmUp {
  private static final Duration POLL = Duration.ofMillis(200);
  private static final int MOST_POLLS = 20;
  private static final AtomicBoolean HAS_BEGUN = new AtomicBoolean();

  private HostWarmUp() {}

  /** Runs on a compiler thread, and waits only once in a process. */
  public static void awaitFreeProcessor() {
    if (HAS_BEGUN.getAndSet(true)) {
      return;
    }
    double full = POLL.toNanos() * (Runtime.getRuntime().availableProcessors() - 0.5);
    for (int poll = 0; poll < MOST_POLLS; poll++) {
      long before = processorNanos();
      LockSupport.parkNanos(POLL.toNanos());
      if (processorNanos() - before < full) {
        return;
      }
    }
  }

  private static long processorNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
  }
}
