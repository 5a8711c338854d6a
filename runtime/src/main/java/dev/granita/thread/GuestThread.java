package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import dev.granita.model.Throw;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The peer of a started {@code java.lang.Thread}. It owns monitors, and is what blocks. */
public final class GuestThread {
  /** The timeout of a wait that has none. */
  public static final long FOREVER = -1;

  /** How long a chore on a borrowed thread may wait, perhaps for a lock that the lender holds. */
  private static final long LOAN_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final GuestObject object;
  private final ThreadFields fields;
  private final @Nullable VirtualThreads virtual;
  private final @Nullable IdleTimes idleTimes;

  /** How many of the host's calls are in progress. An embedder's thread has none between them. */
  int callsFromHost;

  /** See {@link ServiceThreads#resetFor}. */
  @Nullable Runnable reset;

  /** Gives back what the thread took of the context's limits. */
  @Nullable Runnable onEnd;

  private volatile boolean hasPermit;
  private ThreadStatus status = ThreadStatus.RUNNABLE;
  private volatile @Nullable Thread host;

  /** Only a platform thread has one. */
  @Nullable Carrier carrier;

  /** What stands for this thread in a lock word, or 0 until it first locks. */
  public int lockId;

  /** Whether a thread is about to block on a lock that this one holds. Every exit reads it. */
  public boolean isAskedToInflate;

  /** This thread's place in a monitor's entry queue or wait set, while it has one. */
  public @Nullable Object entrant;

  /** The monitors of this thread's calls whose locking is not provably balanced. */
  public @Nullable Object frameLocks;

  GuestThread(GuestObject object, ThreadFields fields, @Nullable VirtualThreads virtual) {
    this.virtual = virtual;
    this.object = object;
    this.fields = fields;
    this.idleTimes = virtual == null ? new IdleTimes() : null;
    PeeredObject.setPeer(object, this);
  }

  /** The peer of a guest {@code Thread}, unless it has not started. */
  public static @Nullable GuestThread of(Object thread) {
    return (GuestThread) PeeredObject.peerOf(thread);
  }

  public GuestObject object() {
    return object;
  }

  /** The host thread of a platform thread that is alive, or of a virtual one that blocks on it. */
  public @Nullable Thread host() {
    return host;
  }

  void markAlive(@Nullable Thread carrier) {
    host = carrier;
    fields.eetop.setLong(object, 1);
    setStatus(ThreadStatus.RUNNABLE);
  }

  /** A system thread stays alive with no host thread. */
  void leaveHost() {
    if (status != ThreadStatus.TERMINATED) {
      setStatus(ThreadStatus.WAITING);
    }
    host = null;
  }

  /** Undoes a start that failed. */
  void markNew() {
    markTerminated();
    fields.status.setInt(fields.holder.getObject(object), 0);
    PeeredObject.setPeer(object, null);
  }

  public void markTerminated() {
    setStatus(ThreadStatus.TERMINATED);
    fields.eetop.setLong(object, 0);
    host = null;
  }

  public void setStatus(ThreadStatus status) {
    this.status = status;
    if (idleTimes != null) {
      idleTimes.changeTo(status);
    }
    // A virtual thread has no holder, nor has one that attaches itself until its constructor runs.
    Object holder = fields.holder.getObject(object);
    if (holder != null) {
      fields.status.setInt(holder, status.bits);
    }
  }

  /** Only a platform thread has these. */
  public IdleTimes idleTimes() {
    return Objects.requireNonNull(idleTimes);
  }

  /** The JDK keeps the state of a virtual thread itself, so this is of use only for others. */
  public ThreadStatus status() {
    return status;
  }

  public boolean isDaemon() {
    return fields.daemon.getBoolean(fields.holder.getObject(object));
  }

  public void markDaemon() {
    fields.daemon.setBoolean(fields.holder.getObject(object), true);
  }

  void setInterrupted(boolean isInterrupted) {
    fields.interrupted.setBoolean(object, isInterrupted);
  }

  public boolean isInterrupted() {
    return fields.interrupted.getBoolean(object);
  }

  /** If this thread is interrupted, clears that and throws {@code InterruptedException}. */
  public void checkInterrupt(@Nullable String message) {
    if (isInterrupted()) {
      // The JDK clears a virtual thread's status itself, together with its carrier's.
      if (virtual == null) {
        fields.interrupted.setBoolean(object, false);
      }
      throw Throw.of("java/lang/InterruptedException", message);
    }
  }

  /** Makes this thread test again the condition that it waits for. */
  public void wake() {
    Thread blocked = host;
    if (blocked == null && virtual != null) {
      virtual.wake(object);
    } else {
      LockSupport.unpark(blocked);
    }
  }

  /** Tells the JDK whether this thread's {@code Object.wait} was notified, if it is virtual. */
  public void setNotified(boolean isNotified) {
    if (virtual != null) {
      virtual.setNotified(object, isNotified);
    }
  }

  public boolean isVirtual() {
    return virtual != null;
  }

  boolean isRunningVirtually() {
    return virtual != null && virtual.isRunning(object);
  }

  VirtualThreads virtual() {
    return Objects.requireNonNull(virtual);
  }

  /**
   * Blocks this thread, which is the current one, until {@code done} holds or the time is up. It is
   * the only way that guest code blocks, and safepoints reach it there.
   */
  @TruffleBoundary
  public void await(BooleanSupplier done, long timeoutNanos, ThreadStatus status) {
    setStatus(status);
    try {
      await(done, timeoutNanos);
    } finally {
      setStatus(ThreadStatus.RUNNABLE);
    }
  }

  /** The same, for a caller that sets the status itself. */
  @TruffleBoundary
  public void await(BooleanSupplier done, long timeoutNanos) {
    if (virtual != null) {
      awaitPinned(done, timeoutNanos);
      return;
    }
    Carrier carrier = Carrier.current();
    boolean isImpatient = carrier.isOnLoan && timeoutNanos == FOREVER;
    long timeout = isImpatient ? LOAN_PATIENCE_NANOS : timeoutNanos;
    long start = System.nanoTime();
    Wake wake;
    do {
      carrier.system.lend(carrier);
      try {
        wake =
            TruffleSafepoint.setBlockedThreadInterruptibleFunction(
                carrier.site, condition -> parkUntil(carrier, condition, start, timeout), done);
      } catch (AbstractTruffleException e) {
        if (status == ThreadStatus.RUNNABLE
            || status == ThreadStatus.BLOCKED
            || carrier.thread() != this) {
          throw e;
        }
        carrier.interruption.wake(this, e);
        wake = Wake.AGAIN;
      }
    } while (wake == Wake.AGAIN);
    if (isImpatient && wake == Wake.TIMEOUT) {
      throw Throw.internalError("a cleaner or finalizer blocked a context that has no threads");
    }
  }

  private enum Wake {
    DONE,
    TIMEOUT,
    AGAIN
  }

  /** A virtual thread that cannot freeze blocks its carrier. */
  private void awaitPinned(BooleanSupplier done, long timeoutNanos) {
    host = Thread.currentThread();
    try {
      Carrier.current().platformThread().await(done, timeoutNanos, status);
    } finally {
      host = null;
    }
  }

  private static Wake parkUntil(
      Carrier carrier, BooleanSupplier done, long start, long timeoutNanos)
      throws InterruptedException {
    while (!done.getAsBoolean()) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      } else if (carrier.system.hasNewRequestFor(carrier)) {
        return Wake.AGAIN;
      } else if (timeoutNanos == FOREVER) {
        LockSupport.park();
      } else {
        long left = timeoutNanos - (System.nanoTime() - start);
        if (left <= 0) {
          return Wake.TIMEOUT;
        }
        LockSupport.parkNanos(left);
      }
    }
    return Wake.DONE;
  }

  public void sleep(long nanos) {
    await(this::isInterrupted, nanos, ThreadStatus.SLEEPING);
    checkInterrupt("sleep interrupted");
  }

  /** {@code LockSupport.park}, for the current thread. */
  public void park(long timeoutNanos) {
    if (!takePermit()) {
      ThreadStatus status =
          timeoutNanos == FOREVER ? ThreadStatus.PARKED : ThreadStatus.TIMED_PARKED;
      await(() -> takePermit() || isInterrupted(), timeoutNanos, status);
    }
  }

  /** {@code LockSupport.unpark}. An interrupt does this too, once it has set the status. */
  public void unpark() {
    hasPermit = true;
    wake();
  }

  /** An unpark that races with this is lost only in the sense that two permits are one. */
  private boolean takePermit() {
    boolean had = hasPermit;
    if (had) {
      hasPermit = false;
    }
    return had;
  }
}
