package dev.granita.thread;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** How often, and for how long, a platform thread has been blocked on monitors or has waited. */
public final class IdleTimes {
  /** The totals for one kind of idleness. */
  public static final class Total {
    private long count;
    private long nanos;

    public long count() {
      return count;
    }

    public long millis() {
      return TimeUnit.NANOSECONDS.toMillis(nanos);
    }
  }

  private final Total blocked = new Total();
  private final Total waited = new Total();
  private @Nullable Total running;
  private long since;

  IdleTimes() {}

  void changeTo(ThreadStatus status) {
    Total next =
        switch (status) {
          case RUNNABLE, TERMINATED -> null;
          case BLOCKED -> blocked;
          default -> waited;
        };
    Total ended = running;
    if (next != ended) {
      long now = System.nanoTime();
      if (ended != null) {
        ended.nanos += now - since;
      }
      if (next != null) {
        next.count++;
      }
      running = next;
      since = now;
    }
  }

  public Total blocked() {
    return blocked;
  }

  public Total waited() {
    return waited;
  }

  /** Keeps the counts. */
  public void resetTimes() {
    blocked.nanos = 0;
    waited.nanos = 0;
  }
}
