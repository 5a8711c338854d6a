package dev.granita.natives.threadless;

import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.SystemThreads;
import dev.granita.vm.Jvm;

@Natives(value = "java/lang/ref/Finalizer", threadless = true)
final class SecondaryFinalizerNatives {
  private final SystemThreads system;

  SecondaryFinalizerNatives(Jvm jvm) {
    system = jvm.threads().system();
  }

  @Native
  void runFinalization(Carrier carrier) {
    system.lend(carrier);
  }
}
