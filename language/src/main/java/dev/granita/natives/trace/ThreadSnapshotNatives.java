package dev.granita.natives.trace;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.model.Strings;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.ThreadStatus;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the JDK's thread dumps show of one thread, platform or virtual. */
@Natives("jdk/internal/vm/ThreadSnapshot")
final class ThreadSnapshotNatives {
  // The ordinals of BlockerLockType.
  private static final int PARK_BLOCKER = 0;
  private static final int WAITING_TO_LOCK = 1;
  private static final int WAITING_ON = 2;

  private final ThreadDumper dumper;
  private final TraceElements elements;
  private final InstanceClass threadClass;
  private final InstanceClass snapshotClass;
  private final InstanceClass lockClass;
  private final Slot constantName;

  ThreadSnapshotNatives(Jvm jvm) {
    Classes classes = jvm.classes();
    dumper = new ThreadDumper(jvm);
    elements = new TraceElements(classes);
    threadClass = classes.bootClass("java/lang/Thread");
    snapshotClass = classes.bootClass("jdk/internal/vm/ThreadSnapshot");
    lockClass = classes.bootClass("jdk/internal/vm/ThreadSnapshot$ThreadLock");
    constantName = classes.bootClass("java/lang/Enum").slot("name");
  }

  /** Null for a thread that has ended. A virtual thread on the move is asked until it answers. */
  @Native
  @SuppressWarnings("ThreadPriorityCheck") // Yielding only saves time.
  @Nullable GuestObject create(Carrier current, GuestObject thread) {
    while (true) {
      ThreadStatus status = statusOf(thread);
      if (status == ThreadStatus.TERMINATED) {
        return null;
      }
      GuestObject snapshot = Allocation.newInstance(snapshotClass);
      snapshotClass.slot("name").setObject(snapshot, threadClass.slot("name").getObject(thread));
      snapshotClass.slot("threadStatus").setInt(snapshot, status.bits());
      GuestThread peer = GuestThread.of(thread);
      if (peer == null) {
        // It has yet to be mounted for the first time.
        return snapshot;
      }
      ThreadDump dump = dumper.dump(current, List.of(peer), Integer.MAX_VALUE).get(peer);
      if (peer.isVirtual() && dump == null) {
        dump = dumper.dumpUnmounted(peer);
      } else if (peer.isVirtual()) {
        snapshotClass.slot("carrierThread").setObject(snapshot, ThreadDumper.carrierOf(peer));
      }
      if (dump != null) {
        fillStack(snapshot, dump);
        fillBlocker(snapshot, thread, status, dump.awaitedMonitor());
        return snapshot;
      }
      TruffleSafepoint.poll(current.site);
      Thread.yield();
    }
  }

  private ThreadStatus statusOf(GuestObject thread) {
    Object state =
        threadClass.method("threadState", "()Ljava/lang/Thread$State;").invokeVirtual(thread);
    return switch (Thread.State.valueOf(
        Strings.read((GuestObject) constantName.getNonNull(state)))) {
      case NEW, RUNNABLE -> ThreadStatus.RUNNABLE;
      case BLOCKED -> ThreadStatus.BLOCKED;
      case WAITING -> ThreadStatus.WAITING;
      case TIMED_WAITING -> ThreadStatus.TIMED_WAITING;
      case TERMINATED -> ThreadStatus.TERMINATED;
    };
  }

  private void fillStack(GuestObject snapshot, ThreadDump dump) {
    snapshotClass.slot("stackTrace").setObject(snapshot, elements.newTrace(dump.frames()));
    List<GuestObject> locks = new ArrayList<>();
    for (ThreadDump.HeldMonitor monitor : dump.heldMonitors()) {
      GuestObject lock = Allocation.newInstance(lockClass.initialize());
      lockClass.slot("depth").setInt(lock, monitor.depth());
      lockClass.slot("obj").setObject(lock, monitor.object());
      locks.add(lock);
    }
    snapshotClass.slot("locks").setObject(snapshot, Allocation.arrayOf(lockClass, locks));
  }

  private void fillBlocker(
      GuestObject snapshot, GuestObject thread, ThreadStatus status, @Nullable Object monitor) {
    Object blocker = monitor != null ? monitor : threadClass.slot("parkBlocker").getObject(thread);
    int type =
        monitor == null
            ? PARK_BLOCKER
            : status == ThreadStatus.BLOCKED ? WAITING_TO_LOCK : WAITING_ON;
    snapshotClass.slot("blockerObject").setObject(snapshot, blocker);
    snapshotClass.slot("blockerTypeOrdinal").setInt(snapshot, type);
  }
}
