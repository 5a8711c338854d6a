package dev.granita.natives.management;

import com.sun.management.ThreadMXBean;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.management.ManagementFactory;
import java.util.function.LongUnaryOperator;

/**
 * The processor time and the allocations of guest threads, which are those of their host threads.
 */
@Natives({"sun/management/ThreadImpl", "sun/management/VMManagementImpl"})
final class ThreadUsageNatives {
  private final ThreadMXBean host = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final ThreadIds ids;

  // The JDK reads these before it asks. The host's own switches are not the guest's to change.
  private volatile boolean measuresTime = true;
  private volatile boolean measuresMemory = true;

  ThreadUsageNatives(Jvm jvm) {
    ids = new ThreadIds(jvm);
  }

  @Native
  boolean isThreadCpuTimeEnabled(Object vm) {
    return measuresTime;
  }

  @Native
  void setThreadCpuTimeEnabled0(boolean enable) {
    measuresTime = enable;
  }

  @Native
  boolean isThreadAllocatedMemoryEnabled(Object vm) {
    return measuresMemory;
  }

  @Native
  void setThreadAllocatedMemoryEnabled0(boolean enable) {
    measuresMemory = enable;
  }

  @Native
  long getThreadTotalCpuTime0(long id) {
    return measure(host::getThreadCpuTime, id)[0];
  }

  @Native
  void getThreadTotalCpuTime1(long[] wanted, long[] result) {
    System.arraycopy(measure(host::getThreadCpuTime, wanted), 0, result, 0, wanted.length);
  }

  @Native
  long getThreadUserCpuTime0(long id) {
    return measure(host::getThreadUserTime, id)[0];
  }

  @Native
  void getThreadUserCpuTime1(long[] wanted, long[] result) {
    System.arraycopy(measure(host::getThreadUserTime, wanted), 0, result, 0, wanted.length);
  }

  @Native
  long getThreadAllocatedMemory0(long id) {
    return measure(host::getThreadAllocatedBytes, id)[0];
  }

  @Native
  void getThreadAllocatedMemory1(long[] wanted, long[] result) {
    System.arraycopy(measure(host::getThreadAllocatedBytes, wanted), 0, result, 0, wanted.length);
  }

  @Native
  long getTotalThreadAllocatedMemory() {
    return host.getTotalThreadAllocatedBytes();
  }

  private long[] measure(LongUnaryOperator meter, long... wanted) {
    return ids.find(wanted).stream()
        .map(thread -> thread == null ? null : thread.host())
        .mapToLong(carrier -> carrier == null ? -1 : meter.applyAsLong(carrier.threadId()))
        .toArray();
  }
}
