package dev.granita.natives.management;

import dev.granita.model.Slot;
import dev.granita.sync.Monitors;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.ThreadStatus;
import dev.granita.vm.Jvm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which thread waits for which: through a monitor, or through an ownable synchronizer. */
final class WaitGraph {
  private final Monitors monitors;
  private final Slot parkBlocker;
  private final Slot exclusiveOwner;

  WaitGraph(Jvm jvm) {
    monitors = jvm.monitors();
    parkBlocker = jvm.classes().bootClass("java/lang/Thread").slot("parkBlocker");
    exclusiveOwner =
        jvm.classes()
            .bootClass("java/util/concurrent/locks/AbstractOwnableSynchronizer")
            .slot("exclusiveOwnerThread");
  }

  @Nullable Object parkBlockerOf(GuestThread thread) {
    ThreadStatus status = thread.status();
    return status == ThreadStatus.PARKED || status == ThreadStatus.TIMED_PARKED
        ? parkBlocker.getObject(thread.object())
        : null;
  }

  @Nullable GuestThread ownerOfMonitor(Object object) {
    return monitors.ownerOf(Carrier.current(), object);
  }

  /** Null if the blocker is free, or is no ownable synchronizer. */
  @Nullable GuestThread ownerOfSynchronizer(@Nullable Object blocker) {
    Object owner = exclusiveOwner.isIn(blocker) ? exclusiveOwner.getObject(blocker) : null;
    return owner == null ? null : GuestThread.of(owner);
  }

  /**
   * The threads that are in a cycle. The others run on, so a cycle counts only if it is seen twice.
   */
  List<GuestThread> deadlocked(List<GuestThread> threads, boolean withSynchronizers) {
    Map<GuestThread, GuestThread> edges = new HashMap<>();
    for (GuestThread thread : threads) {
      GuestThread owner = awaitedThread(thread, withSynchronizers);
      if (owner != null) {
        edges.put(thread, owner);
      }
    }
    edges
        .entrySet()
        .removeIf(edge -> awaitedThread(edge.getKey(), withSynchronizers) != edge.getValue());
    return threads.stream().filter(thread -> isInCycle(thread, edges)).toList();
  }

  private @Nullable GuestThread awaitedThread(GuestThread thread, boolean withSynchronizers) {
    Object monitor = Monitors.awaitedBy(thread);
    if (monitor != null && thread.status() == ThreadStatus.BLOCKED) {
      // A thread that has just got the monitor is still marked as blocked.
      GuestThread owner = ownerOfMonitor(monitor);
      return owner == thread ? null : owner;
    }
    return withSynchronizers ? ownerOfSynchronizer(parkBlockerOf(thread)) : null;
  }

  private static boolean isInCycle(GuestThread start, Map<GuestThread, GuestThread> edges) {
    GuestThread next = edges.get(start);
    for (int steps = 0; next != null && next != start && steps < edges.size(); steps++) {
      next = edges.get(next);
    }
    return next == start;
  }
}
