package dev.granita.thread;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Which platform threads of one context are alive, and how many there have been. */
public final class Census {
  private final Set<GuestThread> live = ConcurrentHashMap.newKeySet();
  private final AtomicLong started = new AtomicLong();
  private final AtomicInteger peak = new AtomicInteger();
  private final WaitQueue departures = new WaitQueue();

  Census() {}

  void add(GuestThread thread) {
    started.addAndGet(live.add(thread) ? 1 : 0);
    peak.accumulateAndGet(live.size(), Math::max);
  }

  void remove(GuestThread thread) {
    live.remove(thread);
    departures.wakeAll();
  }

  List<GuestThread> live() {
    return List.copyOf(live);
  }

  public long startedCount() {
    return started.get();
  }

  /** The most that were alive at once. */
  public int peakCount() {
    return peak.get();
  }

  public void resetPeakCount() {
    peak.set(live.size());
  }

  /** Whether an embedder's thread is running guest code. It may be a moment late. */
  public boolean isInside(Thread host) {
    return live.stream().anyMatch(thread -> host.equals(thread.host()) && thread.callsFromHost > 0);
  }

  /** The carrier that the current host thread already has here, if any. */
  @Nullable Carrier carrierOnCurrentHost() {
    for (GuestThread thread : live) {
      if (thread.host() == Thread.currentThread()) {
        return thread.carrier;
      }
    }
    return null;
  }

  /** Blocks until no thread but the current one keeps the VM alive. */
  public void awaitOtherNonDaemons(GuestThread current) {
    departures.await(
        current,
        () -> live.stream().allMatch(thread -> thread == current || thread.isDaemon()),
        ThreadStatus.RUNNABLE);
  }
}
