package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.Execution;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.HostMemory;
import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import dev.granita.model.Slot;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The VM's part in the state machine of {@code java.lang.VirtualThread}: it takes a thread off its
 * carrier when it must wait in the VM, and lists it for the JDK's unblocker thread when it may go
 * on.
 */
public final class VirtualThreads {
  // The states of java.lang.VirtualThread.
  private static final int RUNNING = 2;
  private static final int BLOCKING = 12;
  private static final int BLOCKED = 13;
  private static final int UNBLOCKED = 14;
  private static final int WAITING = 15;
  private static final int WAIT = 16;
  private static final int TIMED_WAITING = 17;
  private static final int TIMED_WAIT = 18;

  private final Slot state;
  private final Slot notified;
  private final Slot timeout;
  private final Slot onWaitingList;
  private final Slot next;
  private final Slot blockPermit;
  private final Slot scheduler;
  private final Slot defaultScheduler;
  private final GuestMethod submit;
  private final AtomicReference<@Nullable GuestObject> toUnblock = new AtomicReference<>();
  private final DelayQueue<Alarm> alarms = new DelayQueue<>();
  private volatile boolean hasEarlierAlarm;
  private volatile @Nullable GuestThread unblocker;

  private record Alarm(GuestObject thread, long deadline) implements Delayed {
    @Override
    public long getDelay(TimeUnit unit) {
      return unit.convert(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    }

    @Override
    public int compareTo(Delayed other) {
      return Long.signum(deadline - ((Alarm) other).deadline);
    }
  }

  VirtualThreads(Linker linker) {
    InstanceClass type = linker.bootClass("java/lang/VirtualThread");
    state = type.slot("state");
    notified = type.slot("notified");
    timeout = type.slot("timeout");
    onWaitingList = type.slot("onWaitingList");
    next = type.slot("next");
    blockPermit = type.slot("blockPermit");
    scheduler = type.slot("scheduler");
    defaultScheduler = type.slot("DEFAULT_SCHEDULER");
    submit = type.method("externalSubmitRunContinuation", "(Ljava/util/concurrent/ForkJoinPool;)V");
  }

  boolean isRunning(GuestObject thread) {
    return state.getInt(thread) == RUNNING;
  }

  /** The carrier completes the change of state, after the thread has frozen. */
  void beginBlocking(GuestObject thread) {
    state.setInt(thread, BLOCKING);
  }

  void beginWaiting(GuestObject thread, long timeoutNanos) {
    boolean isTimed = timeoutNanos != GuestThread.FOREVER;
    if (isTimed) {
      timeout.setLong(thread, Math.max(1, TimeUnit.NANOSECONDS.toMillis(timeoutNanos)));
    }
    state.setInt(thread, isTimed ? TIMED_WAITING : WAITING);
  }

  void setNotified(GuestObject thread, boolean isNotified) {
    notified.setBoolean(thread, isNotified);
    int now = state.getInt(thread);
    if (isNotified && (now == WAIT || now == TIMED_WAIT)) {
      HostMemory.compareAndSetInt(state.base(thread), state.offset(), now, BLOCKED);
    }
  }

  /**
   * Lets a thread that is blocked, or about to be, go on. The scheduler is guest code, which cannot
   * be run from just anywhere, so that is the unblocker thread's job. But a carrier whose thread is
   * about to freeze can do it a moment later, which spares a hand-off two wake-ups.
   */
  void wake(GuestObject thread) {
    if (Execution.currentOrNull() instanceof Carrier carrier
        && carrier.isAboutToFreeze
        && carrier.successor == null
        && hasDefaultScheduler(thread)
        && hasDefaultScheduler(carrier.thread().object())) {
      carrier.successor = thread;
    } else {
      unblock(thread);
    }
  }

  private boolean hasDefaultScheduler(GuestObject thread) {
    return scheduler.getObject(thread) == defaultScheduler.getObject(null);
  }

  /** Does what {@code VirtualThread.unblock} does, but queues the thread as a yield would. */
  @TruffleBoundary
  void schedule(Carrier carrier, GuestObject thread) {
    blockPermit.setBoolean(thread, true);
    if (HostMemory.compareAndSetInt(state.base(thread), state.offset(), BLOCKED, UNBLOCKED)) {
      GuestThread frozen = carrier.thread();
      carrier.setThread(carrier.platformThread());
      try {
        submit.invoke(thread, defaultScheduler.getObject(null));
      } finally {
        carrier.setThread(frozen);
      }
    }
  }

  private void unblock(GuestObject thread) {
    synchronized (this) {
      if (onWaitingList.getBoolean(thread)) {
        return;
      }
      onWaitingList.setBoolean(thread, true);
    }
    GuestObject head;
    do {
      head = toUnblock.get();
      next.setObject(thread, head);
    } while (!toUnblock.compareAndSet(head, thread));
    if (head == null) {
      wakeUnblocker();
    }
  }

  /** As {@link #unblock}, but later. A thread that has gone on by then merely tries again. */
  void unblockAfter(GuestObject thread, long nanos) {
    Alarm alarm = new Alarm(thread, System.nanoTime() + nanos);
    alarms.add(alarm);
    if (alarms.peek() == alarm) {
      hasEarlierAlarm = true;
      wakeUnblocker();
    }
  }

  private void wakeUnblocker() {
    GuestThread waiting = unblocker;
    if (waiting != null) {
      waiting.wake();
    }
  }

  /** Blocks the unblocker thread until there are threads to unblock, and takes their list. */
  public GuestObject takeListToUnblock(GuestThread current) {
    unblocker = current;
    while (true) {
      hasEarlierAlarm = false;
      for (Alarm due = alarms.poll(); due != null; due = alarms.poll()) {
        unblock(due.thread);
      }
      GuestObject list = toUnblock.getAndSet(null);
      if (list != null) {
        return list;
      }
      Alarm first = alarms.peek();
      long timeout =
          first == null ? GuestThread.FOREVER : Math.max(0, first.getDelay(TimeUnit.NANOSECONDS));
      current.await(() -> toUnblock.get() != null || hasEarlierAlarm, timeout);
    }
  }
}
