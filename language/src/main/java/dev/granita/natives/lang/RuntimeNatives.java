package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.ReferenceWatcher;
import dev.granita.thread.SystemThreads;
import dev.granita.vm.Jvm;
import java.util.Objects;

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
  static long freeMemory(Object runtime) {
    return Runtime.getRuntime().freeMemory();
  }

  @Native
  static long totalMemory(Object runtime) {
    return Runtime.getRuntime().totalMemory();
  }

  @Native
  static long maxMemory(Object runtime) {
    return Runtime.getRuntime().maxMemory();
  }

  @Native
  void gc(Carrier carrier, Object runtime) {
    jvm.classes().inlineCaches().releaseUnloadableClasses();
    SystemThreads system = jvm.threads().system();
    ReferenceWatcher.collect(Objects.requireNonNull(system.cleared().hostQueue()));
    system.lendIfUnlocked(carrier);
  }
}
