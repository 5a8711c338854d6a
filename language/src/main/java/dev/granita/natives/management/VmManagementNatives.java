package dev.granita.natives.management;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** What the management beans may ask of this VM. It offers none of the optional measurements. */
@Natives("sun/management/VMManagementImpl")
final class VmManagementNatives {
  private VmManagementNatives() {}

  /** The version of the interface between the JDK's beans and a VM. */
  @Native
  static String getVersion0() {
    return "4.0";
  }

  /** Each of those fields stays false. */
  @Native
  static void initOptionalSupportFields() {}

  @Native(
      name = {
        "isThreadContentionMonitoringEnabled",
        "isThreadCpuTimeEnabled",
        "isThreadAllocatedMemoryEnabled"
      })
  static boolean isMeasuring(Object management) {
    return false;
  }
}
