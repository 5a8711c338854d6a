package dev.granita.natives.management;

import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runtime and class-loading beans, and the counts of threads. */
@Natives("sun/management/VMManagementImpl")
final class VmManagementNatives {
  private static final List<String> SUPPORTED =
      List.of(
          "threadContentionMonitoringSupport",
          "currentThreadCpuTimeSupport",
          "otherThreadCpuTimeSupport",
          "objectMonitorUsageSupport",
          "synchronizerUsageSupport",
          "threadAllocatedMemorySupport");

  private final Jvm jvm;

  VmManagementNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  /** The version of the management interface, which is that of the host's JDK too. */
  @Native
  static String getVersion0() {
    return ManagementFactory.getRuntimeMXBean().getManagementSpecVersion();
  }

  @Native
  void initOptionalSupportFields() {
    InstanceClass type = jvm.classes().bootClass("sun/management/VMManagementImpl");
    for (String feature : SUPPORTED) {
      type.slot(feature).setBoolean(null, true);
    }
  }

  @Native
  long getTotalClassCount(Object vm) {
    return jvm.classes().definer().census().defined();
  }

  @Native
  long getUnloadedClassCount(Object vm) {
    return jvm.classes().definer().census().unloaded();
  }

  @Native
  static int getProcessId(Object vm) {
    return (int) ProcessHandle.current().pid();
  }

  @Native
  @Nullable Object getVmArguments0(Object vm) {
    return jvm.classes()
        .bootClass("jdk/internal/misc/VM")
        .method("getRuntimeArguments", "()[Ljava/lang/String;")
        .invoke();
  }

  @Native
  static long getStartupTime(Object vm) {
    return ManagementFactory.getRuntimeMXBean().getStartTime();
  }

  @Native
  static long getUptime0(Object vm) {
    return ManagementFactory.getRuntimeMXBean().getUptime();
  }

  @Native
  static int getAvailableProcessors(Object vm) {
    return Runtime.getRuntime().availableProcessors();
  }

  @Native
  long getTotalThreadCount(Object vm) {
    return jvm.threads().census().startedCount();
  }

  @Native
  int getLiveThreadCount(Object vm) {
    return jvm.threads().live().size();
  }

  @Native
  int getPeakThreadCount(Object vm) {
    return jvm.threads().census().peakCount();
  }

  @Native
  int getDaemonThreadCount(Object vm) {
    return (int) jvm.threads().live().stream().filter(GuestThread::isDaemon).count();
  }
}
