package dev.granita.sync;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.GuestException;
import dev.granita.model.HostMemory;
import dev.granita.model.Throw;
import dev.granita.thread.GuestThread;
import dev.granita.thread.ThreadStatus;
import dev.granita.thread.WaitQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One object's monitor. Its owner is a guest thread, never a host one. */
public final class Monitor {
  private static final long OWNER = HostMemory.offsetOf(Monitor.class, "owner");
  private static final int SPINS = 100;

  private volatile @Nullable GuestThread owner;
  private volatile @Nullable Contention contention;
  private int recursions;

  /** What only a monitor that was contended or waited on needs. */
  private static final class Contention {
    final WaitQueue entrants = new WaitQueue();
    final AtomicInteger entrantCount = new AtomicInteger();

    /** Guarded by the monitor. */
    final Deque<Waiter> waitSet = new ArrayDeque<>();
  }

  private static final class Waiter {
    final GuestThread thread;
    volatile boolean isNotified;

    Waiter(GuestThread thread) {
      this.thread = thread;
    }
  }

  public boolean isHeldBy(GuestThread thread) {
    return owner == thread;
  }

  /** Enters if that needs no waiting. */
  public boolean tryEnter(GuestThread current) {
    GuestThread holder = owner;
    if (holder == current) {
      recursions++;
      return true;
    }
    return holder == null && HostMemory.compareAndSetObject(this, OWNER, null, current);
  }

  @TruffleBoundary
  public void enter(GuestThread current) {
    for (int spin = 0; spin < SPINS; spin++) {
      if (tryEnter(current)) {
        return;
      }
      Thread.onSpinWait();
    }
    Contention queues = contention();
    queues.entrantCount.incrementAndGet();
    try {
      queues.entrants.await(current, () -> tryEnter(current), ThreadStatus.BLOCKED);
    } finally {
      queues.entrantCount.decrementAndGet();
    }
  }

  /** Exits once. The current thread is the owner. */
  public void exit() {
    if (recursions > 0) {
      recursions--;
      return;
    }
    owner = null;
    Contention queues = contention;
    if (queues != null && queues.entrantCount.get() > 0) {
      queues.entrants.wakeFirst();
    }
  }

  /** {@code Object.wait}. */
  public void await(GuestThread current, long timeoutNanos) {
    checkOwner(current);
    current.checkInterrupt(null);
    Waiter waiter = new Waiter(current);
    Deque<Waiter> waitSet = contention().waitSet;
    waitSet.add(waiter);
    int savedRecursions = recursions;
    recursions = 0;
    exit();
    ThreadStatus status =
        timeoutNanos == GuestThread.FOREVER ? ThreadStatus.WAITING : ThreadStatus.TIMED_WAITING;
    current.await(() -> waiter.isNotified || current.isInterrupted(), timeoutNanos, status);
    enter(current);
    recursions = savedRecursions;
    if (!waiter.isNotified) {
      waitSet.remove(waiter);
      current.checkInterrupt(null);
    }
  }

  /** {@code Object.notify}, or {@code notifyAll}. */
  public void signal(GuestThread current, boolean all) {
    checkOwner(current);
    Contention queues = contention;
    while (queues != null && !queues.waitSet.isEmpty()) {
      Waiter waiter = queues.waitSet.remove();
      waiter.isNotified = true;
      waiter.thread.wake();
      if (!all) {
        return;
      }
    }
  }

  private void checkOwner(GuestThread current) {
    if (owner != current) {
      throw notOwner();
    }
  }

  public static GuestException notOwner() {
    return Throw.of("java/lang/IllegalMonitorStateException", "current thread is not owner");
  }

  private synchronized Contention contention() {
    Contention made = contention;
    if (made == null) {
      contention = made = new Contention();
    }
    return made;
  }
}
