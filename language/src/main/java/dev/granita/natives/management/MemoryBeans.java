package dev.granita.natives.management;

import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.vm.Jvm;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryManagerMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The guest's beans for the host's memory pools and managers. They know each other by name. */
final class MemoryBeans {
  private final Jvm jvm;
  private final Map<String, GuestObject> made = new ConcurrentHashMap<>();

  MemoryBeans(Jvm jvm) {
    this.jvm = jvm;
  }

  Object[] pools(Predicate<MemoryPoolMXBean> filter) {
    return Allocation.arrayOf(
        jvm.classes().bootClass("java/lang/management/MemoryPoolMXBean"),
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(filter)
            .map(this::guestPool)
            .toList());
  }

  Object[] managers(Predicate<MemoryManagerMXBean> filter) {
    return Allocation.arrayOf(
        jvm.classes().bootClass("java/lang/management/MemoryManagerMXBean"),
        ManagementFactory.getMemoryManagerMXBeans().stream()
            .filter(filter)
            .map(this::guestManager)
            .toList());
  }

  MemoryPoolMXBean hostPool(Object pool) {
    String name = nameOf("sun/management/MemoryPoolImpl", pool);
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(each -> each.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  MemoryPoolMXBean hostPoolToChange(Object pool) {
    if (!jvm.settings().ownsProcess()) {
      throw Throw.of("java/lang/UnsupportedOperationException", "the pool belongs to the host");
    }
    return hostPool(pool);
  }

  MemoryManagerMXBean hostManager(Object manager) {
    String name = nameOf("sun/management/MemoryManagerImpl", manager);
    return ManagementFactory.getMemoryManagerMXBeans().stream()
        .filter(each -> each.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Nullable GuestObject usage(@Nullable MemoryUsage usage) {
    return usage == null
        ? null
        : Allocation.construct(
            jvm.classes().bootClass("java/lang/management/MemoryUsage"),
            "(JJJJ)V",
            usage.getInit(),
            usage.getUsed(),
            usage.getCommitted(),
            usage.getMax());
  }

  private GuestObject guestPool(MemoryPoolMXBean pool) {
    return once(
        "pool " + pool.getName(),
        () ->
            Allocation.construct(
                jvm.classes().bootClass("sun/management/MemoryPoolImpl"),
                "(Ljava/lang/String;ZJJ)V",
                jvm.strings().toGuest(pool.getName()),
                pool.getType() == MemoryType.HEAP ? 1 : 0,
                firstThreshold(pool.isUsageThresholdSupported()),
                firstThreshold(pool.isCollectionUsageThresholdSupported())));
  }

  /** 0 for one that is off, and -1 if there is none. Thresholds are the whole process's. */
  private long firstThreshold(boolean hostHasOne) {
    return hostHasOne && jvm.settings().ownsProcess() ? 0 : -1;
  }

  private GuestObject guestManager(MemoryManagerMXBean manager) {
    InstanceClass type =
        manager instanceof GarbageCollectorMXBean
            ? collectorClass()
            : jvm.classes().bootClass("sun/management/MemoryManagerImpl");
    return once(
        "manager " + manager.getName(),
        () ->
            Allocation.construct(
                type, "(Ljava/lang/String;)V", jvm.strings().toGuest(manager.getName())));
  }

  /**
   * The extended bean is in {@code jdk.management}, which {@code --limit-modules} may leave out.
   */
  private InstanceClass collectorClass() {
    InstanceClass extended =
        jvm.classes().loading().findBoot("com/sun/management/internal/GarbageCollectorExtImpl");
    return extended != null
        ? extended
        : jvm.classes().bootClass("sun/management/GarbageCollectorImpl");
  }

  /** The constructor is guest code, which must not run under the map's lock. */
  private GuestObject once(String key, Supplier<GuestObject> constructor) {
    GuestObject fresh = constructor.get();
    return Objects.requireNonNullElse(made.putIfAbsent(key, fresh), fresh);
  }

  private String nameOf(String type, Object bean) {
    return jvm.strings()
        .toHost((GuestObject) jvm.classes().bootClass(type).slot("name").getNonNull(bean));
  }
}
