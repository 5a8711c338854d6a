package dev.granita.natives.management;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.trace.ThreadDump;
import dev.granita.natives.trace.ThreadDumper;
import dev.granita.natives.trace.TraceElements;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.IdleTimes;
import dev.granita.thread.Threads;
import dev.granita.vm.Jvm;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the guest's {@code ThreadInfo} objects. */
final class ThreadInfos {
  private static final String CONSTRUCTOR =
      "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ[Ljava/lang/StackTraceElement;[Ljava/lang/Object;[I[Ljava/lang/Object;)V";

  /** What a caller wants to know, beyond the state of each thread. */
  record Detail(int maxDepth, boolean monitors, boolean synchronizers, boolean times) {}

  private final Threads threads;
  private final WaitGraph graph;
  private final ThreadDumper dumper;
  private final TraceElements elements;
  private final InstanceClass infoClass;

  ThreadInfos(Jvm jvm, WaitGraph graph) {
    this.graph = graph;
    threads = jvm.threads();
    dumper = new ThreadDumper(jvm);
    elements = new TraceElements(jvm.classes());
    infoClass = jvm.classes().bootClass("java/lang/management/ThreadInfo");
  }

  /** A guest array, with null for each thread that is null or has ended. */
  @Nullable Object[] describe(
      Carrier current, List<@Nullable GuestThread> subjects, Detail detail) {
    List<GuestThread> known = subjects.stream().filter(Objects::nonNull).toList();
    Map<GuestThread, ThreadDump> dumps = dumper.dump(current, known, detail.maxDepth);
    @Nullable Object[] infos = Allocation.newArray(infoClass, subjects.size());
    for (int i = 0; i < infos.length; i++) {
      GuestThread thread = subjects.get(i);
      ThreadDump dump = thread == null ? null : dumps.get(thread);
      if (thread != null && dump != null) {
        infos[i] = describe(thread, dump, detail);
      }
    }
    return infos;
  }

  private GuestObject describe(GuestThread thread, ThreadDump dump, Detail detail) {
    Object monitor = dump.awaitedMonitor();
    Object lock = monitor != null ? monitor : graph.parkBlockerOf(thread);
    GuestThread owner =
        monitor != null ? graph.ownerOfMonitor(monitor) : graph.ownerOfSynchronizer(lock);
    if (dump.carried() != null) {
      owner = dump.carried();
      lock = owner.object();
    }
    List<ThreadDump.HeldMonitor> held = detail.monitors ? dump.heldMonitors() : List.of();
    IdleTimes idle = thread.idleTimes();
    return Allocation.construct(
        infoClass,
        CONSTRUCTOR,
        thread.object(),
        dump.status().bits(),
        lock,
        owner == null ? null : owner.object(),
        idle.blocked().count(),
        detail.times ? idle.blocked().millis() : -1L,
        idle.waited().count(),
        detail.times ? idle.waited().millis() : -1L,
        elements.newArray(dump.frames()),
        held.stream().map(ThreadDump.HeldMonitor::object).toArray(),
        held.stream().mapToInt(ThreadDump.HeldMonitor::depth).toArray(),
        detail.synchronizers ? contendedSynchronizersOf(thread) : null);
  }

  /** HotSpot searches the heap for all of them. These are the ones that hold up another thread. */
  private Object[] contendedSynchronizersOf(GuestThread owner) {
    return threads.live().stream()
        .map(graph::parkBlockerOf)
        .filter(blocker -> graph.ownerOfSynchronizer(blocker) == owner)
        .distinct()
        .toArray();
  }
}
