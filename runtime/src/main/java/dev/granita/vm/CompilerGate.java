package dev.granita.vm;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps the compiler waiting through a start that its training run got through without it. The
 * compiler's first seconds go to warming itself up, on processors that the start could use.
 *
 * <p>The gate opens for good when a method that was hot in training gets warm, when the run has
 * done more work than its training, or when the interpreter falls idle.
 */
public final class CompilerGate {
  /** About what the interpreter does in the time that the compiler needs to warm up. */
  private static final int MOST_WORK = 5_000_000;

  private static final int POLL_MILLIS = 20;
  private static final int IDLE_MILLIS = 500;

  /** A compiler thread may serve other contexts, which must not wait. */
  private final boolean mayClose;

  private volatile boolean isClosed;
  private int allowance;

  /** Interpreted calls and loop iterations. Threads may lose each other's counts. */
  private int work;

  CompilerGate(boolean mayClose) {
    this.mayClose = mayClose;
  }

  /** For a training run, which knows nothing yet. */
  public void closeForTraining() {
    closeFor(MOST_WORK);
  }

  /** For a run whose training did the given {@link #work}. */
  public void closeFor(int trainedWork) {
    allowance = Math.min(MOST_WORK, trainedWork + trainedWork / 4);
    isClosed = mayClose;
  }

  public void open() {
    isClosed = false;
  }

  /** What was done while the gate was closed. */
  public int work() {
    return work;
  }

  public void count(int units) {
    if (isClosed) {
      work += units;
      if (work > allowance) {
        open();
      }
    }
  }

  /** Holds a compiler thread. A guest that waits for that thread is idle, and so frees it. */
  public void pass() {
    int idleMillis = 0;
    while (isClosed && idleMillis < IDLE_MILLIS) {
      int before = work;
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      idleMillis = work == before ? idleMillis + POLL_MILLIS : 0;
    }
    open();
  }
}
