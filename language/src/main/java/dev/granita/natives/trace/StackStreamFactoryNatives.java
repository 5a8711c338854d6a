package dev.granita.natives.trace;

import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

@Natives("java/lang/StackStreamFactory")
final class StackStreamFactoryNatives {
  private final InstanceClass factory;

  StackStreamFactoryNatives(Jvm jvm) {
    factory = jvm.classes().bootClass("java/lang/StackStreamFactory");
  }

  /** Whether the JDK and the VM agree on the bits of a walk's mode. */
  @Native
  boolean checkStackWalkModes() {
    return factory.slot("SHOW_HIDDEN_FRAMES").getInt(null) == StackWalkerNatives.SHOW_HIDDEN_FRAMES
        && factory.slot("FILL_LIVE_STACK_FRAMES").getInt(null)
            == StackWalkerNatives.FILL_LIVE_STACK_FRAMES;
  }
}
