package dev.granita.natives.threadless;

import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;

@Natives(value = "java/lang/ApplicationShutdownHooks", threadless = true)
final class ShutdownHookNatives {
  private final Jvm jvm;

  ShutdownHookNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  /** Runs them one after the other, each as its own {@code Thread}. */
  @Native
  void runHooks() {
    Slot registered = jvm.classes().bootClass("java/lang/ApplicationShutdownHooks").slot("hooks");
    GuestObject hooks = (GuestObject) registered.getNonNull(null);
    registered.setObject(null, null);
    InstanceClass virtualClass = jvm.classes().bootClass("java/lang/BaseVirtualThread");
    // Each hook is there twice, as a key and as its value.
    for (Object entry : (Object[]) hooks.guestClass().slot("table").getNonNull(hooks)) {
      if (entry instanceof GuestObject hook
          && GuestThread.of(hook) == null
          && !virtualClass.isInstance(hook)) {
        jvm.threads().runOnCurrentHost(hook);
      }
    }
  }
}
