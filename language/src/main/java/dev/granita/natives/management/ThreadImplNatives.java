package dev.granita.natives.management;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.trace.ThreadTraceNatives;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.ThreadStatus;
import dev.granita.vm.Jvm;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code ThreadMXBean}'s view of platform threads: their states, and what they wait for. */
@Natives("sun/management/ThreadImpl")
final class ThreadImplNatives {
  private static final String INFO_CONSTRUCTOR =
      "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ"
          + "[Ljava/lang/StackTraceElement;)V";

  /** What a {@code ThreadInfo} has for a time that was not measured. */
  private static final long UNMEASURED = -1;

  private final Jvm jvm;
  private final InstanceClass threadClass;
  private final ThreadTraceNatives traces;

  ThreadImplNatives(Jvm jvm) {
    this.jvm = jvm;
    threadClass = jvm.classes().bootClass("java/lang/Thread");
    traces = new ThreadTraceNatives(jvm);
  }

  @Native
  Object[] getThreads() {
    return Allocation.arrayOf(
        threadClass, jvm.threads().live().stream().map(GuestThread::object).toList());
  }

  /** A negative depth asks for whole stacks. An id with no live thread leaves its info null. */
  @Native
  void getThreadInfo1(Carrier current, long[] ids, int maxDepth, Object[] infos) {
    for (GuestThread thread : jvm.threads().live()) {
      long id = threadClass.slot("tid").getLong(thread.object());
      for (int i = 0; i < ids.length; i++) {
        if (ids[i] == id) {
          infos[i] = describe(thread, stackOf(current, thread, maxDepth));
        }
      }
    }
  }

  private GuestObject describe(GuestThread thread, Object[] stack) {
    ThreadStatus status = thread.status();
    Object lock;
    Object owner;
    if (status == ThreadStatus.PARKED || status == ThreadStatus.TIMED_PARKED) {
      lock = threadClass.slot("parkBlocker").getObject(thread.object());
      owner = ownerOfSynchronizer(lock);
    } else {
      lock = jvm.monitors().awaitedBy(thread);
      GuestThread holder = jvm.monitors().ownerOfAwaited(thread);
      owner = holder == null ? null : holder.object();
    }
    return Allocation.construct(
        jvm.classes().bootClass("java/lang/management/ThreadInfo"),
        INFO_CONSTRUCTOR,
        thread.object(),
        status.bits(),
        lock,
        owner,
        thread.blockedCount(),
        UNMEASURED,
        thread.waitedCount(),
        UNMEASURED,
        stack);
  }

  private @Nullable Object ownerOfSynchronizer(@Nullable Object lock) {
    InstanceClass ownable =
        jvm.classes().bootClass("java/util/concurrent/locks/AbstractOwnableSynchronizer");
    return ownable.isInstance(lock) ? ownable.slot("exclusiveOwnerThread").getObject(lock) : null;
  }

  private Object[] stackOf(Carrier current, GuestThread thread, int maxDepth) {
    Object trace = maxDepth == 0 ? null : traces.getStackTrace0(current, thread.object());
    if (trace instanceof Object[] frames) {
      return maxDepth < 0 || maxDepth >= frames.length ? frames : Arrays.copyOf(frames, maxDepth);
    }
    return Allocation.arrayOf(jvm.classes().bootClass("java/lang/StackTraceElement"), List.of());
  }
}
