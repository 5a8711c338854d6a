package dev.granita.natives.trace;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.thread.StackFrame;
import java.util.Objects;

/** Writes and reads the {@code ClassFrameInfo} and {@code StackFrameInfo} of a stack walk. */
final class FrameInfos {
  // The flags of MethodHandleNatives.Constants.
  private static final int CALLER_SENSITIVE = 0x0010_0000;
  private static final int HIDDEN_MEMBER = 0x0040_0000;

  private final InstanceClass resolvedMethodClass;
  private final Slot holder;
  private final Slot classOrMethod;
  private final Slot flags;
  private final Slot bci;

  FrameInfos(Classes classes) {
    InstanceClass classFrameInfo = classes.bootClass("java/lang/ClassFrameInfo");
    resolvedMethodClass = classes.bootClass("java/lang/invoke/ResolvedMethodName");
    holder = resolvedMethodClass.slot("vmholder");
    classOrMethod = classFrameInfo.slot("classOrMemberName");
    flags = classFrameInfo.slot("flags");
    bci = classes.bootClass("java/lang/StackFrameInfo").slot("bci");
  }

  void fill(Object info, StackFrame frame) {
    GuestMethod method = frame.method();
    flags.setInt(
        info,
        flags.getInt(info)
            | method.accessFlags()
            | (method.isCallerSensitive() ? CALLER_SENSITIVE : 0)
            | (method.isHidden() ? HIDDEN_MEMBER : 0));
    if (!bci.isIn(info)) {
      classOrMethod.setObject(info, method.owner().classObject());
      return;
    }
    GuestObject resolved = Allocation.newInstance(resolvedMethodClass.initialize());
    PeeredObject.setPeer(resolved, method);
    holder.setObject(resolved, method.owner().classObject());
    classOrMethod.setObject(info, resolved);
    bci.setInt(info, frame.bci());
  }

  StackFrame frameOf(GuestObject stackFrameInfo) {
    Object method = PeeredObject.peerOf(classOrMethod.getNonNull(stackFrameInfo));
    return new StackFrame((GuestMethod) Objects.requireNonNull(method), bci.getInt(stackFrameInfo));
  }
}
