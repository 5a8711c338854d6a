package dev.granita.natives.management;

import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.natives.misc.EventThreads;
import dev.granita.vm.Jvm;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryNotificationInfo;
import java.lang.management.MemoryUsage;
import javax.management.NotificationEmitter;
import javax.management.NotificationListener;
import javax.management.openmbean.CompositeData;

/**
 * The thresholds of memory pools, which are those of the host's pools. Only a guest that owns the
 * process has pools with thresholds.
 */
@Natives("sun/management/MemoryPoolImpl")
final class MemoryThresholdNatives {
  private final Jvm jvm;
  private final MemoryBeans beans;
  private final EventThreads events;

  MemoryThresholdNatives(Jvm jvm) {
    this.jvm = jvm;
    beans = new MemoryBeans(jvm);
    events = new EventThreads(jvm, "Notification Thread");
  }

  @Native
  void setUsageThreshold0(Object pool, long previous, long threshold) {
    beans.hostPoolToChange(pool).setUsageThreshold(threshold);
  }

  @Native
  void setCollectionThreshold0(Object pool, long previous, long threshold) {
    beans.hostPoolToChange(pool).setCollectionUsageThreshold(threshold);
  }

  @Native
  void setPoolUsageSensor(Object pool, GuestObject sensor) {
    listen(pool, MemoryNotificationInfo.MEMORY_THRESHOLD_EXCEEDED, sensor);
  }

  @Native
  void setPoolCollectionSensor(Object pool, GuestObject sensor) {
    listen(pool, MemoryNotificationInfo.MEMORY_COLLECTION_THRESHOLD_EXCEEDED, sensor);
  }

  private void listen(Object pool, String type, GuestObject sensor) {
    String name = beans.hostPoolToChange(pool).getName();
    NotificationListener listener =
        (notification, _) -> {
          var info = MemoryNotificationInfo.from((CompositeData) notification.getUserData());
          if (notification.getType().equals(type) && info.getPoolName().equals(name)) {
            events.deliver(() -> trigger(sensor, info.getUsage()));
          }
        };
    ((NotificationEmitter) ManagementFactory.getMemoryMXBean())
        .addNotificationListener(listener, null, null);
  }

  /** The host does not say when usage falls again. Once the sensor is off, the JDK looks itself. */
  private void trigger(GuestObject sensor, MemoryUsage usage) {
    InstanceClass type = jvm.classes().bootClass("sun/management/Sensor");
    type.method("trigger", "(ILjava/lang/management/MemoryUsage;)V")
        .invoke(sensor, 1, beans.usage(usage));
    type.method("clear", "()V").invoke(sensor);
  }
}
