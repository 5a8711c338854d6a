package dev.granita.natives.kernel;

import dev.granita.call.Declined;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.vm.Jvm;

/** The array in which an instance of one of the JDK's digests keeps its hash so far. */
final class DigestState {
  private final InstanceClass type;
  private final Slot state;

  DigestState(Jvm jvm, String simpleName) {
    type = jvm.classes().bootClass("sun/security/provider/" + simpleName);
    state = type.slot("state");
  }

  int[] ints(Object digest, int count) {
    if (state.getObject(digest) instanceof int[] words && words.length == count) {
      return words;
    }
    throw Declined.CALL;
  }

  long[] longs(Object digest, int count) {
    if (state.getObject(digest) instanceof long[] words && words.length == count) {
      return words;
    }
    throw Declined.CALL;
  }

  /** The static field with the constants of FIPS 180-4, which is set before any instance exists. */
  Slot roundConstants() {
    return type.slot("ROUND_CONSTS");
  }
}
