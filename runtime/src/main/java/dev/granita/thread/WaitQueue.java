package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;

/** Guest threads that wait for a condition, which those who change it announce here. */
public final class WaitQueue {
  private final Queue<GuestThread> waiting = new ConcurrentLinkedQueue<>();

  /** Blocks the current thread until {@code done} holds. An interrupt does not end the wait. */
  @TruffleBoundary
  public void await(GuestThread current, BooleanSupplier done, ThreadStatus status) {
    waiting.add(current);
    try {
      current.await(done, GuestThread.FOREVER, status);
    } finally {
      waiting.remove(current);
    }
  }

  @TruffleBoundary
  public void wakeFirst() {
    GuestThread first = waiting.peek();
    if (first != null) {
      first.wake();
    }
  }

  @TruffleBoundary
  public void wakeAll() {
    for (GuestThread thread : waiting) {
      thread.wake();
    }
  }

  /**
   * Freezes the current virtual thread, unless {@code done} holds. It stays in the queue, so this
   * is for a condition that comes true once and for all.
   */
  public void freezeUnless(Carrier carrier, BooleanSupplier done) {
    waiting.add(carrier.thread());
    if (!done.getAsBoolean()) {
      throw carrier.freezeBlocked(GuestThread.FOREVER);
    }
  }
}
