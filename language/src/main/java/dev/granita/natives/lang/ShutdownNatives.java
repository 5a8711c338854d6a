package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

/** The end of the VM, which closes the context and leaves the process to the embedder. */
@Natives("java/lang/Shutdown")
final class ShutdownNatives {
  private final Jvm jvm;

  ShutdownNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  /** HotSpot tells its flight recorder here. */
  @Native(leaf = true)
  static void beforeHalt() {}

  @Native
  void halt0(int status) {
    jvm.env().getContext().closeExited(null, status);
  }
}
