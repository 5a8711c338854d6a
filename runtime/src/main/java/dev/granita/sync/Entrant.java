package dev.granita.sync;

import dev.granita.thread.GuestThread;
import org.jspecify.annotations.Nullable;

/**
 * A thread that is blocked on a monitor or waits on it. This holds all that it needs to carry on,
 * and hangs on {@link GuestThread#entrant}, so the thread may start its instruction over.
 */
final class Entrant {
  final GuestThread thread;
  final Object object;
  final LockWord word;
  final Monitor monitor;

  /** The thread's record from before this one, if guest code runs in a safepoint action. */
  final @Nullable Object outer;

  /** How often a waiter had entered the monitor, beyond the first time. */
  long recursions;

  /** Whether the thread has yet to get past the waiting part of {@code Object.wait}. */
  boolean isWaiting;

  /** Whether a virtual thread has left its carrier for that part, which ends when it is back. */
  boolean hasFrozenToWait;

  volatile boolean isNotified;

  /** Set when it is this thread's turn to try the lock, and cleared before it does. */
  volatile boolean isWoken;

  /** The owner that this thread has asked to inflate the lock. */
  @Nullable GuestThread asked;

  /** How long the thread sleeps before it looks whether that owner missed the request. */
  long recheckNanos;

  Entrant(GuestThread thread, Object object, LockWord word, Monitor monitor) {
    this.thread = thread;
    this.object = object;
    this.word = word;
    this.monitor = monitor;
    this.outer = thread.entrant;
  }

  /** The record of a thread that is already blocked or waiting on the given object. */
  static @Nullable Entrant pending(GuestThread thread, Object object) {
    return thread.entrant instanceof Entrant entrant && entrant.object == object ? entrant : null;
  }

  /** Far cheaper than a first identity hash. */
  @Override
  public int hashCode() {
    return thread.lockId >>> LockWord.OWNER_SHIFT;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }
}
