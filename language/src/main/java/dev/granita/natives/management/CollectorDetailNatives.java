package dev.granita.natives.management;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import org.jspecify.annotations.Nullable;

/**
 * Single collections are not reported: there is no last one to describe, and listeners hear of
 * none.
 */
@Natives("com/sun/management/internal/GarbageCollectorExtImpl")
final class CollectorDetailNatives {
  private CollectorDetailNatives() {}

  /** The specification's answer for a VM that has no such information. */
  @Native
  static @Nullable Object getLastGcInfo(Object collector) {
    return null;
  }

  /** Monitoring libraries add their listeners without asking, and must not fail for it. */
  @Native
  static void setNotificationEnabled(Object collector, Object same, boolean enabled) {}
}
