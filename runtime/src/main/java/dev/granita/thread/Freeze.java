package dev.granita.thread;

import com.oracle.truffle.api.nodes.ControlFlowException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Unwinds the host's stack up to where a continuation was entered. Each guest frame on the way
 * saves itself here, and runs no handler.
 *
 * <p>It starts in one of two ways. After a yield, the call that threw it counts as done. After a
 * wait, the instruction that threw it <em>repeats</em>, so it must have had no effect yet, or keep
 * its progress on the guest thread.
 */
@SuppressWarnings("serial")
public final class Freeze extends ControlFlowException {
  final ContinuationStack target;
  @Nullable FrozenFrame newest;
  @Nullable FrozenFrame oldest;
  int frames;
  int boundFrames;
  private boolean repeats;

  public Freeze(ContinuationStack target, boolean repeats) {
    this.target = target;
    this.repeats = repeats;
  }

  public ContinuationStack target() {
    return target;
  }

  /** Whether the next frame to be saved runs its instruction again. */
  public boolean repeats() {
    return repeats;
  }

  /** Adds the caller of the frames that are saved so far. */
  public Freeze add(ResumePoint point, @Nullable Object[] arguments) {
    FrozenFrame frame = new FrozenFrame(point, arguments);
    if (oldest == null) {
      newest = frame;
    } else {
      oldest.caller = frame;
    }
    oldest = frame;
    frames++;
    boundFrames += point.bindsThread() ? 1 : 0;
    repeats = false;
    return this;
  }

  public FrozenFrame lastAdded() {
    return Objects.requireNonNull(oldest);
  }
}
