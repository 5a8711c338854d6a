package dev.granita.natives.trace;

import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.StackFrame;
import org.jspecify.annotations.Nullable;

@Natives("java/lang/NullPointerException")
final class NullPointerExceptionNatives {
  private NullPointerExceptionNatives() {}

  @Native
  static @Nullable String getExtendedNPEMessage(GuestObject exception) {
    StackFrame origin =
        PeeredObject.peerOf(exception) instanceof Backtrace trace ? trace.origin() : null;
    return origin == null || origin.bci() < 0 || origin.method().isNative()
        ? null
        : NullPointerMessage.at(origin.method(), origin.bci());
  }
}
