package dev.granita.thread;

import com.oracle.truffle.api.CallTarget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place at which a frozen frame goes on. */
public interface ResumePoint {
  /** How the frame shows in a stack trace, or null if it is the VM's own bookkeeping. */
  @Nullable StackFrame location();

  /**
   * The code that goes on. It takes {@link FrozenFrame#arguments}, and returns the frame's outcome:
   * its result, the {@code GuestException} that ended it, or the {@link Freeze} that stopped it.
   */
  CallTarget target();

  /** Whether the frame holds what only its present thread may release, such as a monitor. */
  boolean bindsThread();

  /**
   * The saved values that the frame may have locked, as {@link LockSite} finds them in a live one.
   */
  default List<Object> lockCandidates(@Nullable Object[] arguments) {
    return List.of();
  }
}
