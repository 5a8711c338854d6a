package dev.granita.natives.management;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.lang.management.ManagementFactory;

/** The machine and the process, as the host's own bean sees them. */
@Natives({"com/sun/management/internal/OperatingSystemImpl", "jdk/internal/platform/CgroupMetrics"})
final class OperatingSystemBeanNatives {
  private final UnixOperatingSystemMXBean host =
      (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

  /** The host's figures allow for a container already. */
  @Native
  static boolean isUseContainerSupport() {
    return false;
  }

  /** The C code reads the size of a page. */
  @Native
  static void initialize0() {}

  @Native
  long getCommittedVirtualMemorySize0(Object bean) {
    return host.getCommittedVirtualMemorySize();
  }

  @Native
  long getFreeMemorySize0(Object bean) {
    return host.getFreeMemorySize();
  }

  @Native
  long getTotalMemorySize0(Object bean) {
    return host.getTotalMemorySize();
  }

  @Native
  long getFreeSwapSpaceSize0(Object bean) {
    return host.getFreeSwapSpaceSize();
  }

  @Native
  long getTotalSwapSpaceSize0(Object bean) {
    return host.getTotalSwapSpaceSize();
  }

  @Native
  long getMaxFileDescriptorCount0(Object bean) {
    return host.getMaxFileDescriptorCount();
  }

  @Native
  long getOpenFileDescriptorCount0(Object bean) {
    return host.getOpenFileDescriptorCount();
  }

  @Native
  long getProcessCpuTime0(Object bean) {
    return host.getProcessCpuTime();
  }

  @Native
  double getProcessCpuLoad0(Object bean) {
    return host.getProcessCpuLoad();
  }

  @Native
  double getCpuLoad0(Object bean) {
    return host.getCpuLoad();
  }
}
