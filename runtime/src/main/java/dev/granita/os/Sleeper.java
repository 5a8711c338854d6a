package dev.granita.os;

import com.oracle.truffle.api.TruffleSafepoint;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A thread in a system call that waits for a descriptor. It still takes Truffle's safepoints. */
class Sleeper implements Pollable.Watcher {
  private final int events;
  private final long timeoutNanos;
  private final long start = System.nanoTime();
  private final Semaphore wakeUps = new Semaphore(0);
  private volatile boolean signalled;

  /** A negative timeout never ends. */
  Sleeper(int events, long timeoutMillis) {
    this.events = events;
    timeoutNanos =
        timeoutMillis < 0 ? Long.MAX_VALUE : TimeUnit.MILLISECONDS.toNanos(timeoutMillis);
  }

  @Override
  public int events() {
    return events;
  }

  @Override
  public void wake() {
    wakeUps.release();
  }

  void signal() {
    signalled = true;
    wake();
  }

  boolean isSignalled() {
    return signalled;
  }

  boolean isTimeUp() {
    return nanosLeft() <= 0;
  }

  /** Returns when woken or when the time is up. */
  void sleep() {
    TruffleSafepoint.setBlockedThreadInterruptible(null, self -> self.block(nanosLeft()), this);
  }

  /** Comes before each look at the descriptor, under the lock. */
  void refresh(HostSelector host) {
    host.refresh();
  }

  void block(long nanos) throws InterruptedException {
    if (wakeUps.tryAcquire(nanos, TimeUnit.NANOSECONDS)) {
      wakeUps.drainPermits();
    }
  }

  private long nanosLeft() {
    return timeoutNanos - (System.nanoTime() - start);
  }
}
