package dev.granita.sync;

import dev.granita.thread.ThreadStatus;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/**
 * The heavyweight part of a lock: its entry queue, its wait set, and the recursions that its word
 * has no room for. The word still says who the owner is.
 *
 * <p>The first entrant answers for the whole queue. Either it is awake, or it has made sure that
 * the owner's exit will come here. Nothing here blocks, and threads are woken outside the host
 * lock.
 */
final class Monitor {
  private final Nursery nursery;
  private final NurseryEntry entry;
  private final SequencedSet<Entrant> entrants = new LinkedHashSet<>();
  private final SequencedSet<Entrant> waiters = new LinkedHashSet<>();
  private long extraRecursions;
  private boolean isBusy;

  Monitor(Nursery nursery, NurseryEntry entry) {
    this.nursery = nursery;
    this.entry = entry;
  }

  synchronized void addRecursion() {
    extraRecursions++;
    updateUse();
  }

  /** Takes back one {@link #addRecursion}, if there was one. */
  synchronized boolean removeRecursion() {
    if (extraRecursions == 0) {
      return false;
    }
    extraRecursions--;
    updateUse();
    return true;
  }

  synchronized void enqueue(Entrant entrant) {
    entrants.add(entrant);
    updateUse();
  }

  synchronized boolean isFirst(Entrant entrant) {
    return entrants.getFirst() == entrant;
  }

  /** Dequeues an entrant that has just taken the word, and gives it back its recursions. */
  synchronized void admit(Entrant entrant) {
    entrants.remove(entrant);
    int inWord = (int) Math.min(entrant.recursions, LockWord.MAX_RECURSIONS);
    entrant.word.setRecursions(inWord);
    extraRecursions = entrant.recursions - inWord;
    updateUse();
    if (isBusy) {
      entrant.word.inflate();
    }
  }

  /** Forgets a thread that is being unwound. */
  void abandon(Entrant entrant) {
    synchronized (this) {
      entrants.remove(entrant);
      waiters.remove(entrant);
      updateUse();
    }
    wakeFirst();
  }

  /**
   * The owner's last exit. Only waiters keep the word inflated: the entrant that this wakes asks
   * again if it has to, and until then other threads lock at full speed.
   */
  void release(LockWord word) {
    synchronized (this) {
      word.release(!waiters.isEmpty());
    }
    wakeFirst();
  }

  /** Puts the owner in the wait set, and releases the lock however often it was entered. */
  void startWaiting(Entrant owner) {
    synchronized (this) {
      owner.recursions = owner.word.recursions() + extraRecursions;
      owner.isWaiting = true;
      extraRecursions = 0;
      waiters.add(owner);
      updateUse();
    }
    release(owner.word);
  }

  /** Moves a waiter to the entry queue, unless a notification has. */
  synchronized void stopWaiting(Entrant waiter) {
    waiter.isWaiting = false;
    if (waiters.remove(waiter)) {
      entrants.add(waiter);
    }
  }

  /** Moves one waiter, or all, to the entry queue. They sleep on until the lock is free. */
  synchronized void signal(boolean all) {
    while (!waiters.isEmpty()) {
      Entrant waiter = waiters.removeFirst();
      waiter.isNotified = true;
      waiter.thread.setNotified(true);
      waiter.thread.setStatus(ThreadStatus.BLOCKED);
      entrants.add(waiter);
      if (!all) {
        return;
      }
    }
  }

  void wakeFirst() {
    Entrant first = claimFirst();
    if (first != null) {
      first.thread.wake();
    }
  }

  private synchronized @Nullable Entrant claimFirst() {
    Entrant first = entrants.isEmpty() ? null : entrants.getFirst();
    if (first == null || first.isWoken) {
      return null;
    }
    first.isWoken = true;
    return first;
  }

  /** A busy monitor keeps its entry in the nursery. An idle one goes with the entry. */
  private void updateUse() {
    boolean wasBusy = isBusy;
    isBusy = extraRecursions > 0 || !entrants.isEmpty() || !waiters.isEmpty();
    if (isBusy && !wasBusy) {
      nursery.retain(entry);
    } else if (wasBusy && !isBusy) {
      nursery.release(entry);
    }
  }
}
