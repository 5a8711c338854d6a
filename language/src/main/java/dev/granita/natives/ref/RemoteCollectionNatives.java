package dev.granita.natives.ref;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import java.lang.management.ManagementFactory;

/** RMI collects now and then, so that remote references are released. */
@Natives("sun/rmi/transport/GC")
final class RemoteCollectionNatives {
  private RemoteCollectionNatives() {}

  /** The JDK allows a pessimistic estimate of the time since the last full collection. */
  @Native
  static long maxObjectInspectionAge() {
    return ManagementFactory.getRuntimeMXBean().getUptime();
  }
}
