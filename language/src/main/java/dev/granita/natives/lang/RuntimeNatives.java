package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The guest shares the host's processors, heap and collector. */
@Natives("java/lang/Runtime")
final class RuntimeNatives {
  private RuntimeNatives() {}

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
  static void gc(Object runtime) {
    System.gc();
  }
}
