package dev.granita.natives.continuation;

import dev.granita.classfile.GuestApi;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.ContinuationStack;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Storing and reading frames. Resuming and suspending are intrinsics. */
@Natives(GuestApi.CONTINUATION)
final class ProgramContinuationNatives {
  private final Classes classes;

  ProgramContinuationNatives(Jvm jvm) {
    classes = jvm.classes();
  }

  @Native(leaf = true)
  static boolean isSupported() {
    return true;
  }

  @Native
  Object[] copyFrames(GuestObject continuation) {
    var stack = (ContinuationStack) Objects.requireNonNull(PeeredObject.peerOf(continuation));
    List<GuestObject> frames = new ArrayList<>();
    for (StoredFrame frame : new FrameWriter(classes).write(stack)) {
      frames.add(frame.toGuest(classes));
    }
    return Allocation.arrayOf(StoredFrame.guestClass(classes), frames);
  }

  @Native
  void adoptFrames(GuestObject continuation, Object[] guestFrames) {
    List<StoredFrame> frames = new ArrayList<>();
    for (Object frame : guestFrames) {
      frames.add(StoredFrame.fromGuest(classes, frame));
    }
    PeeredObject.setPeer(continuation, new FrameReader(classes).read(frames));
  }
}
