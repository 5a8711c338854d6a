package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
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
  void gc(Object runtime) {
    jvm.classes().inlineCaches().releaseUnloadableClasses();
    System.gc();
  }
}
