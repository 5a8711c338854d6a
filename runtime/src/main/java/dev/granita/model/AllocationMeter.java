package dev.granita.model;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The one point that all of a context's allocation passes. It compiles to nothing until it has an
 * observer or a budget.
 */
public final class AllocationMeter {
  private static final int ARRAY_HEADER_BYTES = 16;

  /** Threads count apart, in slots that share no cache line. */
  private static final int STRIPES = 32;

  private static final int STRIPE_GAP = 8;

  private final Assumption unused = Assumption.create("nothing meters allocation");
  private final long[] bytesUntilSample = new long[STRIPES * STRIPE_GAP];
  private @Nullable Observer observer;
  private @Nullable Budget budget;
  private long largeBytes = Long.MAX_VALUE;

  /** Hears of every guest object, before its constructor runs. */
  public interface Observer {
    void allocated(Object object, long bytes);
  }

  /** Hears of large objects, and of a sample of the others. */
  public interface Budget {
    /** The size from which an object is large, which is also the mean gap between samples. */
    long sampleBytes();

    /** Throws to the guest unless there is room for so many more bytes. */
    void admit(long bytes);

    /** Counts {@code bytes} for as long as {@code owner} is reachable. */
    void count(Object owner, long bytes);
  }

  public void setObserver(@Nullable Observer observer) {
    this.observer = observer;
    unused.invalidate();
  }

  /** Comes before any guest code runs. */
  public void setBudget(Budget budget) {
    this.budget = budget;
    largeBytes = budget.sampleBytes();
    Arrays.fill(bytesUntilSample, largeBytes);
    unused.invalidate();
  }

  public boolean isInUse() {
    return !unused.isValid();
  }

  /** About what the host takes for an array. */
  public static long arrayBytes(Class<?> component, int length) {
    int scale = Integer.BYTES;
    if (component == byte.class || component == boolean.class) {
      scale = Byte.BYTES;
    } else if (component == char.class || component == short.class) {
      scale = Short.BYTES;
    } else if (component == long.class || component == double.class) {
      scale = Long.BYTES;
    }
    return aligned(ARRAY_HEADER_BYTES + (long) scale * length);
  }

  static long aligned(long bytes) {
    return (bytes + Long.BYTES - 1) & -Long.BYTES;
  }

  /** Refuses a large allocation that the budget has no room for, before it is made. */
  public void admit(long bytes) {
    if (isInUse() && bytes >= largeBytes) {
      admitLarge(bytes);
    }
  }

  @TruffleBoundary
  private void admitLarge(long bytes) {
    Objects.requireNonNull(budget).admit(bytes);
  }

  /** Comes after the allocation of a guest object. */
  void record(Object object, long bytes) {
    if (isInUse()) {
      if (observer != null) {
        tellObserver(object, bytes);
      }
      count(object, bytes, true);
    }
  }

  @TruffleBoundary
  private void tellObserver(Object object, long bytes) {
    Observer current = observer;
    if (current != null) {
      current.allocated(object, bytes);
    }
  }

  /**
   * Counts memory that the host holds for the guest, for as long as {@code owner} is reachable. It
   * never throws: the guest learns of a full heap at one of its next allocations.
   */
  public void charge(Object owner, long bytes) {
    if (isInUse()) {
      count(owner, bytes, false);
    }
  }

  private void count(Object owner, long bytes, boolean mayThrow) {
    if (budget != null) {
      int stripe = (int) (Thread.currentThread().threadId() & (STRIPES - 1)) * STRIPE_GAP;
      long left = bytesUntilSample[stripe] - bytes;
      if (CompilerDirectives.injectBranchProbability(
          CompilerDirectives.SLOWPATH_PROBABILITY, left < 0 || bytes >= largeBytes)) {
        sample(owner, bytes, stripe, mayThrow);
      } else {
        bytesUntilSample[stripe] = left;
      }
    }
  }

  /** The gaps are random, so that no rhythm of kept and dropped objects can hide either. */
  @TruffleBoundary
  private void sample(Object owner, long bytes, int stripe, boolean mayThrow) {
    long weight = bytes;
    if (bytes < largeBytes) {
      long left = bytesUntilSample[stripe] - bytes;
      for (weight = 0; left < 0; weight += largeBytes) {
        left += largeBytes / 2 + ThreadLocalRandom.current().nextLong(largeBytes);
      }
      bytesUntilSample[stripe] = left;
    }
    if (weight > 0) {
      Objects.requireNonNull(budget).count(owner, weight);
      if (mayThrow) {
        budget.admit(0);
      }
    }
  }
}
