package dev.granita.natives.lang;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.vm.Jvm;

/** The end of the VM, which closes the context and leaves the process to the embedder. */
@Natives("java/lang/Shutdown")
final class ShutdownNatives {
  private final Jvm jvm;

  ShutdownNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native(leaf = true)
  static void beforeHalt(Carrier carrier) {
    carrier.isShuttingDown = true;
  }

  @Native
  void halt0(int status) {
    jvm.env().getContext().closeExited(null, status);
  }
}
