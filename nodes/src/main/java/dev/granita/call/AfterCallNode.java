package dev.granita.call;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.base.GuestNode;
import dev.granita.model.GuestException;
import dev.granita.thread.Carrier;
import dev.granita.thread.Freeze;
import dev.granita.thread.FrozenFrame;
import dev.granita.thread.ResumePoint;
import dev.granita.thread.StackFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds a frozen frame for a node that has a step left after a call: to exit a monitor, or to box a
 * result. The frame has one value, and shows in no stack trace.
 */
public final class AfterCallNode extends GuestNode {
  /** The step. */
  public interface Step {
    /** Takes and gives an outcome: a result or a {@code GuestException}. It may also throw one. */
    @Nullable Object finish(Carrier carrier, @Nullable Object value, @Nullable Object outcome);
  }

  private final boolean bindsThread;
  private final Step step;
  @CompilationFinal private @Nullable Point point;

  public AfterCallNode(boolean bindsThread, Step step) {
    this.bindsThread = bindsThread;
    this.step = step;
  }

  /** Adds the step to a freeze, unless that is to repeat the call, which then never started. */
  public Freeze addTo(Freeze freeze, @Nullable Object value) {
    Point known = point;
    if (known == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      point = known = new Point(new StepRootNode(step).getCallTarget(), bindsThread);
    }
    return freeze.repeats() ? freeze : freeze.add(known, new Object[] {null, null, value});
  }

  private record Point(CallTarget target, boolean bindsThread) implements ResumePoint {
    @Override
    public @Nullable StackFrame location() {
      return null;
    }

    @Override
    public List<Object> lockCandidates(@Nullable Object[] arguments) {
      Object value = arguments[FrozenFrame.FIRST_VALUE];
      return bindsThread && value != null ? List.of(value) : List.of();
    }
  }

  private static final class StepRootNode extends RootNode {
    private final Step step;

    StepRootNode(Step step) {
      super(null);
      this.step = step;
    }

    @Override
    public @Nullable Object execute(VirtualFrame frame) {
      Object[] arguments = frame.getArguments();
      try {
        return step.finish(
            (Carrier) arguments[0],
            arguments[FrozenFrame.FIRST_VALUE],
            arguments[FrozenFrame.OUTCOME]);
      } catch (GuestException outcome) {
        return outcome;
      }
    }
  }
}
