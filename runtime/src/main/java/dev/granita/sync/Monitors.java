package dev.granita.sync;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.GuestApi;
import dev.granita.model.GuestException;
import dev.granita.model.Throw;
import dev.granita.model.ValueClass;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.ThreadStatus;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The monitor operations of one context, in full. Nodes try {@link LockWord}'s quick ways first.
 * The owner of a lock is a guest thread, never a host one.
 */
public final class Monitors {
  private final Nursery nursery = new Nursery();
  private final LockOwners owners = new LockOwners();
  private final Contention contention = new Contention(owners);

  /** Gives a thread its {@link GuestThread#lockId}, when it first locks. */
  @TruffleBoundary
  public void register(GuestThread current) {
    owners.register(current);
  }

  /** Lets another thread have the id of one that has ended. */
  @TruffleBoundary
  public void retire(GuestThread ended) {
    if (ended.lockId != 0) {
      owners.retire(ended);
    }
  }

  /** Comes after an exit by a thread that {@link GuestThread#isAskedToInflate}. */
  @TruffleBoundary
  public void answerRequests(GuestThread current) {
    owners.answer(current);
  }

  /**
   * Enters an object's monitor, or carries on with that if the thread is already queued there. A
   * virtual thread that has to wait freezes, and repeats the instruction.
   */
  public void enter(Carrier carrier, Object object) {
    enter(carrier, object, true);
  }

  @TruffleBoundary
  private void enter(Carrier carrier, Object object, boolean mayFreeze) {
    GuestThread current = carrier.thread();
    Entrant entrant = Entrant.pending(current, object);
    if (entrant == null) {
      if (current.lockId == 0) {
        register(current);
      }
      LockWord word = wordOf(carrier, object);
      if (word.isHeldBy(current.lockId)) {
        reenter(carrier, object, word);
        return;
      } else if (Contention.spin(word, current.lockId)) {
        return;
      }
      entrant = newEntrant(carrier, object, word);
      entrant.monitor.enqueue(entrant);
    }
    contention.acquire(entrant, mayFreeze);
  }

  private void reenter(Carrier carrier, Object object, LockWord word) {
    if (word.recursions() < LockWord.MAX_RECURSIONS) {
      word.setRecursions(word.recursions() + 1);
    } else {
      monitorOf(carrier, object).addRecursion();
      word.inflate();
    }
  }

  /**
   * Exits a monitor once. The caller has entered it, but may have lost it: an error of the VM that
   * ends a wait does not give the lock back.
   */
  @TruffleBoundary
  public void exit(Carrier carrier, Object object) {
    LockWord word = wordOf(carrier, object);
    int lockId = carrier.thread().lockId;
    if (word.isHeldBy(lockId) && !word.tryExit(lockId)) {
      int recursions = word.recursions();
      if (recursions == 0) {
        monitorOf(carrier, object).release(word);
      } else if (recursions < LockWord.MAX_RECURSIONS
          || !monitorOf(carrier, object).removeRecursion()) {
        word.setRecursions(recursions - 1);
      }
    }
    if (carrier.thread().isAskedToInflate) {
      answerRequests(carrier.thread());
    }
  }

  @TruffleBoundary
  public boolean holdsLock(Carrier carrier, Object object) {
    return ValueClass.ofInstance(object) == null
        && wordOf(carrier, object).isHeldBy(carrier.thread().lockId);
  }

  /** {@code Object.wait}. It carries on if the thread has already begun to wait there. */
  @TruffleBoundary
  public void await(Carrier carrier, Object object, long timeoutNanos) {
    GuestThread current = carrier.thread();
    Entrant waiter = Entrant.pending(current, object);
    if (waiter == null) {
      LockWord word = heldWordOf(carrier, object);
      current.checkInterrupt(null);
      waiter = newEntrant(carrier, object, word);
      current.setStatus(
          timeoutNanos == GuestThread.FOREVER ? ThreadStatus.WAITING : ThreadStatus.TIMED_WAITING);
      current.setNotified(false);
      carrier.isAboutToFreeze = carrier.canPreempt();
      waiter.monitor.startWaiting(waiter);
      carrier.isAboutToFreeze = false;
    }
    if (waiter.isWaiting) {
      contention.awaitSignal(waiter, timeoutNanos);
    }
    contention.acquire(waiter, true);
    // A notification is never lost to an interrupt: the status then stays set.
    if (!waiter.isNotified) {
      current.checkInterrupt(null);
    }
  }

  /** {@code Object.notify}, or {@code notifyAll}. */
  @TruffleBoundary
  public void signal(Carrier carrier, Object object, boolean all) {
    if (heldWordOf(carrier, object).isInflated()) {
      monitorOf(carrier, object).signal(all);
    }
  }

  /** Runs {@code action} as a guest {@code synchronized} block would. */
  public <T extends @Nullable Object> T whileLocked(Object object, Supplier<T> action) {
    Carrier carrier = Carrier.current();
    enter(carrier, object, false);
    try {
      return action.get();
    } finally {
      exit(carrier, object);
    }
  }

  /** Marks the current platform thread terminated, and wakes the threads that join it. */
  public void announceDeath(GuestThread current) {
    Carrier carrier = Carrier.current();
    enter(carrier, current.object());
    current.markTerminated();
    signal(carrier, current.object(), true);
    exit(carrier, current.object());
    retire(current);
    nursery.emptyCache(carrier);
  }

  /** The object that a thread is blocked or waiting on, if there is one. */
  public static @Nullable Object awaitedBy(GuestThread thread) {
    return thread.entrant instanceof Entrant entrant ? entrant.object : null;
  }

  /** The thread that holds an object's monitor at this moment, if one does. */
  public @Nullable GuestThread ownerOf(Carrier carrier, Object object) {
    return owners.withId(wordOf(carrier, object).owner());
  }

  /** How many objects have an entry in the nursery. */
  int nurserySize() {
    return nursery.size();
  }

  private LockWord wordOf(Carrier carrier, Object object) {
    ValueClass.requireIdentity(object, GuestApi.IDENTITY_EXCEPTION, "synchronize on");
    int offset = LockWord.offsetIn(object);
    return offset != 0
        ? new LockWord(object, offset)
        : new LockWord(nursery.entryOf(carrier, object), Nursery.WORD_OFFSET);
  }

  private LockWord heldWordOf(Carrier carrier, Object object) {
    ValueClass.requireIdentity(
        object, "java/lang/IllegalMonitorStateException", "wait on or notify");
    LockWord word = wordOf(carrier, object);
    if (!word.isHeldBy(carrier.thread().lockId)) {
      throw illegalState("current thread is not owner");
    }
    return word;
  }

  static GuestException illegalState(@Nullable String message) {
    return Throw.of("java/lang/IllegalMonitorStateException", message);
  }

  private Monitor monitorOf(Carrier carrier, Object object) {
    return nursery.entryOf(carrier, object).monitor(nursery);
  }

  private Entrant newEntrant(Carrier carrier, Object object, LockWord word) {
    Entrant entrant = new Entrant(carrier.thread(), object, word, monitorOf(carrier, object));
    carrier.thread().entrant = entrant;
    return entrant;
  }
}
