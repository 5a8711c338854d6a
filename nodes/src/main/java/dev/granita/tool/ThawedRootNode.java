package dev.granita.tool;

import com.oracle.truffle.api.TruffleStackTraceElement;
import com.oracle.truffle.api.frame.Frame;
import dev.granita.control.MethodCodeNode;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.GuestStack;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plain translation of the rest of a method, for a thawed frame. */
final class ThawedRootNode extends VisibleRootNode {
  ThawedRootNode(Tools tools, MethodCodeNode code) {
    super(tools, code);
  }

  /** The callers of this frame are still frozen, so a sampler would not find them on the stack. */
  @Override
  protected @Nullable List<TruffleStackTraceElement> findAsynchronousFrames(Frame frame) {
    ContinuationStack stack = ((Carrier) frame.getArguments()[0]).mounted();
    if (stack == null || stack.outer() != null || tools.jvm.toolWatch().hasProbes()) {
      return null;
    }
    List<TruffleStackTraceElement> callers = new ArrayList<>();
    GuestStack.walkFrozen(
        stack,
        caller ->
            callers.add(TruffleStackTraceElement.create(null, caller.method().callTarget(), null)));
    return callers;
  }
}
