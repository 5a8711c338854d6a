package dev.granita.call;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.model.GuestException;
import dev.granita.thread.Carrier;
import dev.granita.thread.Freeze;
import dev.granita.thread.FrozenFrame;
import dev.granita.thread.ResumePoint;
import dev.granita.thread.StackFrame;
import org.jspecify.annotations.Nullable;

/**
 * A frozen frame for a node that has a step left after a call: to exit a monitor, or to box a
 * result. The frame has one value.
 */
public final class AfterCallPoint extends RootNode implements ResumePoint {
  /** The step. */
  public interface Step {
    /** Takes and gives an outcome: a result or a {@code GuestException}. It may also throw one. */
    @Nullable Object finish(Carrier carrier, @Nullable Object value, @Nullable Object outcome);
  }

  private final Step step;
  private final boolean bindsThread;

  public AfterCallPoint(boolean bindsThread, Step step) {
    super(null);
    this.step = step;
    this.bindsThread = bindsThread;
  }

  /** Adds the step to a freeze, unless that is to repeat the call, which then never started. */
  public Freeze addTo(Freeze freeze, @Nullable Object value) {
    return freeze.repeats() ? freeze : freeze.add(this, new @Nullable Object[] {null, null, value});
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

  @Override
  public @Nullable StackFrame location() {
    return null;
  }

  @Override
  public CallTarget target() {
    return getCallTarget();
  }

  @Override
  public boolean bindsThread() {
    return bindsThread;
  }
}
