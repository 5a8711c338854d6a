package dev.granita.sync;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.ThreadStatus;

/**
 * What a thread does while it cannot have a lock: spin, then block. Each step can be run again from
 * its start, because the {@link Entrant} holds the state.
 */
final class Contention {
  // The three tiers. A long pause between tries leaves the word in the owner's processor cache.
  private static final int PAUSES = 64;
  private static final int TRIES = 6;
  private static final int YIELDS = 2;

  private static final long FIRST_RECHECK_NANOS = 1_000_000;
  private static final long LAST_RECHECK_NANOS = 1_000_000_000;

  private final LockOwners owners;

  Contention(LockOwners owners) {
    this.owners = owners;
  }

  /** Takes the lock if it is free, or comes free soon. */
  @SuppressWarnings("ThreadPriorityCheck") // Yielding only saves time.
  static boolean spin(LockWord word, int lockId) {
    for (int yields = 0; ; yields++) {
      for (int tries = 0; tries < TRIES; tries++) {
        if (word.tryAcquire(lockId)) {
          return true;
        }
        for (int pauses = 0; pauses < PAUSES; pauses++) {
          Thread.onSpinWait();
        }
      }
      if (yields == YIELDS) {
        return false;
      }
      Thread.yield();
    }
  }

  /** Blocks a waiter until it is its turn after a notification, or it has another reason to go. */
  void awaitSignal(Entrant waiter, long timeoutNanos) {
    if (!waiter.hasFrozenToWait) {
      Carrier carrier = Carrier.current();
      if (carrier.canPreempt()) {
        waiter.hasFrozenToWait = true;
        throw carrier.freezeWaiting(timeoutNanos);
      }
      block(waiter, timeoutNanos, false);
    }
    waiter.monitor.stopWaiting(waiter);
  }

  /** Blocks a thread that is in the entry queue until it has the lock. */
  void acquire(Entrant entrant, boolean mayFreeze) {
    GuestThread thread = entrant.thread;
    thread.setStatus(ThreadStatus.BLOCKED);
    while (!tryAcquire(entrant)) {
      if (!entrant.monitor.isFirst(entrant) || entrant.word.isHeldInflated()) {
        block(entrant, GuestThread.FOREVER, mayFreeze);
      } else if (owners.ask(entrant)) {
        // An exit has no fence between its store and its look at the requests, so one that is
        // under way right now can miss this request.
        entrant.recheckNanos =
            Math.clamp(entrant.recheckNanos * 4, FIRST_RECHECK_NANOS, LAST_RECHECK_NANOS);
        block(entrant, entrant.recheckNanos, mayFreeze);
      }
    }
    entrant.monitor.admit(entrant);
    finish(entrant);
  }

  private static boolean tryAcquire(Entrant entrant) {
    int lockId = entrant.thread.lockId;
    if (entrant.isWoken) {
      entrant.recheckNanos = 0;
      if (spin(entrant.word, lockId)) {
        return true;
      }
      entrant.isWoken = false;
    }
    return entrant.word.tryAcquire(lockId);
  }

  /** The only place where a thread blocks on a monitor. */
  private void block(Entrant entrant, long timeoutNanos, boolean mayFreeze) {
    GuestThread thread = entrant.thread;
    if (mayFreeze && thread.isVirtual() && !entrant.isWoken && Carrier.current().canPreempt()) {
      throw Carrier.current().freezeBlocked(timeoutNanos);
    }
    try {
      thread.await(
          () -> entrant.isWoken || (entrant.isWaiting && thread.isInterrupted()), timeoutNanos);
    } catch (AbstractTruffleException | Error e) {
      entrant.monitor.abandon(entrant);
      finish(entrant);
      throw e;
    }
  }

  private void finish(Entrant entrant) {
    if (entrant.asked != null) {
      owners.withdraw(entrant);
    }
    entrant.thread.entrant = entrant.outer;
    entrant.thread.setStatus(ThreadStatus.RUNNABLE);
  }
}
