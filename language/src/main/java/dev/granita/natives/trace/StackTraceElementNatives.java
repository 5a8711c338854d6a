package dev.granita.natives.trace;

import dev.granita.link.Classes;
import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;

@Natives("java/lang/StackTraceElement")
final class StackTraceElementNatives {
  private final Classes classes;
  private final TraceElements elements;

  StackTraceElementNatives(Jvm jvm) {
    classes = jvm.classes();
    elements = new TraceElements(classes);
  }

  @Native
  void initStackTraceElements(Object[] blanks, GuestObject throwable, int depth) {
    if (!(PeeredObject.peerOf(throwable) instanceof Backtrace trace)
        || trace.frames().size() != depth) {
      throw Throw.of("java/lang/IndexOutOfBoundsException", null);
    }
    for (int i = 0; i < depth; i++) {
      elements.fill(blanks[i], trace.frames().get(i));
    }
  }

  @Native
  void initStackTraceElement(GuestObject blank, GuestObject frameInfo) {
    elements.fill(blank, new FrameInfos(classes).frameOf(frameInfo));
  }
}
