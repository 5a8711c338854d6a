package dev.granita.natives.misc;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/** The Vector API runs on its own Java code: no operation becomes a vector instruction. */
@Natives("jdk/internal/vm/vector/VectorSupport")
final class VectorSupportNatives {
  private VectorSupportNatives() {}

  /** On HotSpot, this binds C functions. */
  @Native
  static int registerNatives() {
    return 0;
  }

  /** What HotSpot says without its vectorizing compiler. The JDK then prefers 64 bits. */
  @Native
  static int getMaxLaneCount(Object elementType) {
    return -1;
  }

  @Native
  static String getCPUFeatures() {
    return "";
  }
}
