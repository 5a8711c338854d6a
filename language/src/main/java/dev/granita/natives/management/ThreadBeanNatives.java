package dev.granita.natives.management;

import dev.granita.model.Allocation;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.thread.Threads;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The thread bean's states, stacks and deadlocks. {@link ThreadUsageNatives} has its meters. */
@Natives({"sun/management/ThreadImpl", "sun/management/VMManagementImpl"})
final class ThreadBeanNatives {
  private final Threads threads;
  private final InstanceClass threadClass;
  private final ThreadIds ids;
  private final WaitGraph graph;
  private final ThreadInfos infos;
  private volatile boolean showsTimes;

  ThreadBeanNatives(Jvm jvm) {
    threads = jvm.threads();
    threadClass = jvm.classes().bootClass("java/lang/Thread");
    ids = new ThreadIds(jvm);
    graph = new WaitGraph(jvm);
    infos = new ThreadInfos(jvm, graph);
  }

  @Native
  Object[] getThreads() {
    return arrayOf(ids.all());
  }

  @Native
  void getThreadInfo1(Carrier current, long[] wanted, int maxDepth, Object[] result) {
    @Nullable Object[] found = dumpThreads0(current, wanted, false, false, maxDepth);
    System.arraycopy(found, 0, result, 0, found.length);
  }

  @Native
  @Nullable Object[] dumpThreads0(
      Carrier current,
      long @Nullable [] wanted,
      boolean monitors,
      boolean synchronizers,
      int maxDepth) {
    return infos.describe(
        current,
        wanted == null ? new ArrayList<>(ids.all()) : ids.find(wanted),
        new ThreadInfos.Detail(
            maxDepth < 0 ? Integer.MAX_VALUE : maxDepth, monitors, synchronizers, showsTimes));
  }

  @Native
  Object @Nullable [] findMonitorDeadlockedThreads0() {
    return deadlocked(false);
  }

  @Native
  Object @Nullable [] findDeadlockedThreads0() {
    return deadlocked(true);
  }

  @Native
  void resetPeakThreadCount0() {
    threads.census().resetPeakCount();
  }

  @Native
  boolean isThreadContentionMonitoringEnabled(Object vm) {
    return showsTimes;
  }

  @Native
  void setThreadContentionMonitoringEnabled0(boolean enable) {
    showsTimes = enable;
  }

  /** The JDK only ever passes 0, for all threads. */
  @Native
  void resetContentionTimes0(long all) {
    for (GuestThread thread : threads.live()) {
      thread.idleTimes().resetTimes();
    }
  }

  private Object @Nullable [] deadlocked(boolean withSynchronizers) {
    List<GuestThread> found = graph.deadlocked(ids.all(), withSynchronizers);
    return found.isEmpty() ? null : arrayOf(found);
  }

  private Object[] arrayOf(List<GuestThread> list) {
    return Allocation.arrayOf(threadClass, list.stream().map(GuestThread::object).toList());
  }
}
