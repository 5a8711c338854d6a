package guest.process;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.UnixOperatingSystemMXBean;
import guest.support.Cases;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.LockInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.RuntimeMXBean;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import javax.management.MBeanServer;
import javax.management.NotificationEmitter;
import javax.management.ObjectName;

/** The platform's MXBeans. Its deadlocked threads never end, so it needs its own process. */
public class Management {
  static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** Runs an action while it holds something. */
  interface Guard {
    void hold(Runnable action);
  }

  static Guard monitor(Object lock) {
    return action -> {
      synchronized (lock) {
        action.run();
      }
    };
  }

  static Guard synchronizer(ReentrantLock lock) {
    return action -> {
      lock.lock();
      action.run();
    };
  }

  static void deadlock(String name, Guard one, Guard other) throws InterruptedException {
    AtomicInteger holders = new AtomicInteger();
    List<Thread> pair = new ArrayList<>();
    for (List<Guard> order : List.of(List.of(one, other), List.of(other, one))) {
      pair.add(
          Thread.ofPlatform()
              .daemon()
              .name(name + pair.size())
              .start(
                  () ->
                      order
                          .getFirst()
                          .hold(
                              () -> {
                                holders.incrementAndGet();
                                while (holders.get() < 2) {
                                  Thread.yield();
                                }
                                order.getLast().hold(holders::incrementAndGet);
                              })));
    }
    for (Thread thread : pair) {
      while (THREADS.getThreadInfo(thread.threadId()).getLockOwnerName() instanceof String owner
          ? !owner.startsWith(name)
          : true) {
        Thread.sleep(1);
      }
    }
  }

  static List<String> describe(long[] ids) {
    return ids == null
        ? List.of()
        : Stream.of(THREADS.getThreadInfo(ids, true, true))
            .map(
                info ->
                    Cases.show(
                        all(
                            info.getThreadName(),
                            info.getThreadState(),
                            info.getLockOwnerName(),
                            info.getLockInfo().getClassName(),
                            info.getBlockedCount() + info.getWaitedCount() > 0,
                            Stream.of(info.getLockedMonitors())
                                .map(
                                    held ->
                                        held.getClassName()
                                            + " in "
                                            + held.getLockedStackFrame().getMethodName())
                                .toList(),
                            Stream.of(info.getLockedSynchronizers())
                                .map(LockInfo::getClassName)
                                .toList())))
            .sorted()
            .toList();
  }

  static void threads() throws InterruptedException {
    once("no deadlock", THREADS::findDeadlockedThreads);
    long started = THREADS.getTotalStartedThreadCount();
    deadlock("monitors", monitor(new Object()), monitor(new int[0]));
    deadlock("mixed", monitor(new StringBuilder()), synchronizer(new ReentrantLock()));
    once("monitors", () -> describe(THREADS.findMonitorDeadlockedThreads()));
    once("all", () -> describe(THREADS.findDeadlockedThreads()));
    once(
        "counts",
        () ->
            all(
                THREADS.getTotalStartedThreadCount() - started,
                THREADS.getPeakThreadCount() >= THREADS.getThreadCount(),
                THREADS.getThreadCount() - THREADS.getDaemonThreadCount()));
    long self = Thread.currentThread().threadId();
    once(
        "depth",
        () ->
            all(
                THREADS.getThreadInfo(self).getStackTrace().length,
                THREADS.getThreadInfo(self, 2).getStackTrace()[1].getMethodName()));
    once(
        "unknown",
        () -> all(THREADS.getThreadInfo(Long.MAX_VALUE), THREADS.getThreadCpuTime(Long.MAX_VALUE)));
    once(
        "time",
        () ->
            all(
                THREADS.getCurrentThreadCpuTime() > 0,
                THREADS.getThreadInfo(self).getWaitedTime()));
  }

  private static Object[] crossThreshold() throws InterruptedException {
    MemoryPoolMXBean old =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(
                pool ->
                    pool.isUsageThresholdSupported() && pool.isCollectionUsageThresholdSupported())
            .findFirst()
            .orElseThrow();
    BlockingQueue<String> types = new LinkedBlockingQueue<>();
    ((NotificationEmitter) ManagementFactory.getMemoryMXBean())
        .addNotificationListener(
            (notification, _) -> types.add(notification.getType()), null, null);
    old.setCollectionUsageThreshold(1);
    System.gc();
    return all(
        types.take(),
        old.isCollectionUsageThresholdExceeded(),
        old.getCollectionUsageThresholdCount() > 0);
  }

  public static void main(String[] args) throws Exception {
    threads();
    RuntimeMXBean runtime = ManagementFactory.getRuntimeMXBean();
    once(
        "runtime",
        () ->
            all(
                runtime.getPid() == ProcessHandle.current().pid(),
                runtime.getUptime() > 0,
                runtime.getStartTime() <= System.currentTimeMillis(),
                runtime.getSpecVersion(),
                runtime.getInputArguments() != null));
    ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    long loaded = classes.getTotalLoadedClassCount();
    once(
        "classes",
        () ->
            new Object() {}.getClass().isAnonymousClass()
                && classes.getTotalLoadedClassCount() > loaded);
    once("heap", () -> ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted() > 0);
    once("threshold", Management::crossThreshold);
    once(
        "pools",
        () ->
            ManagementFactory.getMemoryPoolMXBeans().stream()
                .allMatch(
                    pool ->
                        pool.getPeakUsage().getUsed() >= 0
                            && pool.getMemoryManagerNames().length > 0));
    System.gc();
    once(
        "collectors",
        () ->
            ManagementFactory.getGarbageCollectorMXBeans().stream()
                .anyMatch(
                    collector ->
                        collector.getCollectionCount() > 0
                            && collector.getMemoryPoolNames().length > 0));
    var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    once(
        "system",
        () ->
            all(
                system.getTotalMemorySize(),
                system.getProcessCpuTime() > 0,
                system.getOpenFileDescriptorCount() > 2,
                system.getSystemLoadAverage() >= 0,
                system.getAvailableProcessors()));
    once(
        "flag",
        () ->
            ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).getVMOption("None"));
    MBeanServer server = ManagementFactory.getPlatformMBeanServer();
    once(
        "server",
        () ->
            all(
                server.getAttribute(new ObjectName("java.lang:type=Runtime"), "SpecName"),
                ((long[])
                        server.invoke(
                            new ObjectName("java.lang:type=Threading"),
                            "findDeadlockedThreads",
                            null,
                            null))
                    .length));
  }
}
