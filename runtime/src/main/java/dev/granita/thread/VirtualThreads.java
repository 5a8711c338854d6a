package dev.granita.thread;

import dev.granita.model.GuestObject;
import dev.granita.model.HostMemory;
import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import dev.granita.model.Slot;
import java.util.Objects;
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
  private static final int WAITING = 15;
  private static final int WAIT = 16;
  private static final int TIMED_WAITING = 17;
  private static final int TIMED_WAIT = 18;

  private final Slot state;
  private final Slot notified;
  private final Slot timeout;
  private final Slot onWaitingList;
  private final Slot next;
  private final AtomicReference<@Nullable GuestObject> toUnblock = new AtomicReference<>();
  private volatile @Nullable GuestThread unblocker;

  VirtualThreads(Linker linker) {
    InstanceClass type = linker.bootClass("java/lang/VirtualThread");
    state = type.slot("state");
    notified = type.slot("notified");
    timeout = type.slot("timeout");
    onWaitingList = type.slot("onWaitingList");
    next = type.slot("next");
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

  /** Has the unblocker thread schedule a thread that is blocked, or about to be. */
  void unblock(GuestObject thread) {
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
    GuestThread waiting = unblocker;
    if (head == null && waiting != null) {
      waiting.wake();
    }
  }

  /** Blocks the unblocker thread until there are threads to unblock, and takes their list. */
  public GuestObject takeListToUnblock(GuestThread current) {
    unblocker = current;
    current.await(() -> toUnblock.get() != null, GuestThread.FOREVER, ThreadStatus.RUNNABLE);
    return Objects.requireNonNull(toUnblock.getAndSet(null));
  }
}
