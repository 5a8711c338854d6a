package dev.granita.natives.lang;

import dev.granita.limit.Collector;
import dev.granita.limit.CpuLimit;
import dev.granita.limit.HeapLimit;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.SystemThreads;
import dev.granita.vm.Jvm;

/** The guest shares the host's processors, heap and collector. */
@Natives("java/lang/Runtime")
final class RuntimeNatives {
  private final Jvm jvm;

  RuntimeNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native
  static int availableProcessors(Object runtime) {
    return Runtime.getRuntime().availableProcessors();
  }

  @Native
  long freeMemory(Object runtime) {
    HeapLimit heap = jvm.heapLimit();
    return heap == null
        ? Runtime.getRuntime().freeMemory()
        : Math.max(0, heap.limit() - heap.usedBytes());
  }

  @Native
  long totalMemory(Object runtime) {
    HeapLimit heap = jvm.heapLimit();
    return heap == null ? Runtime.getRuntime().totalMemory() : heap.limit();
  }

  @Native
  long maxMemory(Object runtime) {
    HeapLimit heap = jvm.heapLimit();
    return heap == null ? Runtime.getRuntime().maxMemory() : heap.limit();
  }

  @Native
  void gc(Carrier carrier, Object runtime) {
    jvm.classes().inlineCaches().releaseUnloadableClasses();
    SystemThreads system = jvm.threads().system();
    long start = System.nanoTime();
    if (jvm.settings().ownsProcess()) {
      Collector.run(system);
    } else {
      Collector.runPaced(system, System::gc);
    }
    CpuLimit cpu = jvm.cpuLimit();
    if (cpu != null) {
      // Up to half of the time was a wait for its turn.
      cpu.charge((System.nanoTime() - start) / 2);
    }
    system.lend(carrier);
  }
}
