package dev.granita.natives.management;

import dev.granita.limit.HeapLimit;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryUsage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The guest shares the host's heap, so its pools and collectors are the host's. */
@Natives({
  "sun/management/MemoryImpl",
  "sun/management/MemoryPoolImpl",
  "sun/management/MemoryManagerImpl",
  "sun/management/GarbageCollectorImpl"
})
final class MemoryBeanNatives {
  private final Jvm jvm;
  private final MemoryBeans beans;

  MemoryBeanNatives(Jvm jvm) {
    this.jvm = jvm;
    beans = new MemoryBeans(jvm);
  }

  @Native
  Object[] getMemoryPools0() {
    return beans.pools(_ -> true);
  }

  @Native(name = "getMemoryPools0")
  Object[] poolsOf(Object manager) {
    List<String> names = List.of(beans.hostManager(manager).getMemoryPoolNames());
    return beans.pools(pool -> names.contains(pool.getName()));
  }

  @Native
  Object[] getMemoryManagers0() {
    return beans.managers(_ -> true);
  }

  @Native(name = "getMemoryManagers0")
  Object[] managersOf(Object pool) {
    List<String> names = List.of(beans.hostPool(pool).getMemoryManagerNames());
    return beans.managers(manager -> names.contains(manager.getName()));
  }

  @Native
  @Nullable GuestObject getMemoryUsage0(Object memory, boolean isHeap) {
    HeapLimit heap = jvm.heapLimit();
    if (isHeap && heap != null) {
      long limit = heap.limit();
      return beans.usage(new MemoryUsage(0, Math.min(limit, heap.usedBytes()), limit, limit));
    }
    MemoryMXBean host = ManagementFactory.getMemoryMXBean();
    return beans.usage(isHeap ? host.getHeapMemoryUsage() : host.getNonHeapMemoryUsage());
  }

  @Native
  @Nullable GuestObject getUsage0(Object pool) {
    return beans.usage(beans.hostPool(pool).getUsage());
  }

  @Native
  @Nullable GuestObject getPeakUsage0(Object pool) {
    return beans.usage(beans.hostPool(pool).getPeakUsage());
  }

  @Native
  @Nullable GuestObject getCollectionUsage0(Object pool) {
    return beans.usage(beans.hostPool(pool).getCollectionUsage());
  }

  @Native
  void resetPeakUsage0(Object pool) {
    beans.hostPoolToChange(pool).resetPeakUsage();
  }

  @Native
  long getCollectionCount(Object collector) {
    return ((GarbageCollectorMXBean) beans.hostManager(collector)).getCollectionCount();
  }

  @Native
  long getCollectionTime(Object collector) {
    return ((GarbageCollectorMXBean) beans.hostManager(collector)).getCollectionTime();
  }
}
