package dev.granita.natives.management;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;

/**
 * The beans' switches for verbose output. The specification leaves the output to the VM, and this
 * has none.
 */
@Natives({
  "sun/management/VMManagementImpl",
  "sun/management/ClassLoadingImpl",
  "sun/management/MemoryImpl"
})
final class VerbosityNatives {
  private volatile boolean classes;
  private volatile boolean collections;

  @Native
  boolean getVerboseClass(Object vm) {
    return classes;
  }

  @Native
  void setVerboseClass(boolean isOn) {
    classes = isOn;
  }

  @Native(name = "getVerboseGC")
  boolean getVerboseCollections(Object vm) {
    return collections;
  }

  @Native(name = "setVerboseGC")
  void setVerboseCollections(Object memory, boolean isOn) {
    collections = isOn;
  }
}
