package dev.granita.thread;

import dev.granita.model.AllocationMeter;
import dev.granita.model.GuestException;
import org.jspecify.annotations.Nullable;

/**
 * The frozen frames of one continuation. While it is mounted, they are the callers of its live
 * frames: only the newest is thawed, and the next when that returns, so a switch costs the same at
 * any depth.
 */
public final class ContinuationStack {
  /** Why a continuation cannot freeze, numbered as {@code jdk.internal.vm.Continuation} expects. */
  public static final int NOT_PINNED = 0;

  public static final int PINNED_BY_REQUEST = 2;
  public static final int PINNED_BY_HOST_CALL = 3;

  /** A typical frozen frame, with its boxed values. */
  private static final int FRAME_BYTES = 96;

  private final @Nullable Object scope;
  private final boolean isVirtualThread;
  private @Nullable FrozenFrame top;
  private int frames;
  private int boundFrames;
  private int pins;
  private @Nullable ContinuationStack inner;
  private @Nullable GuestException refusal;

  // While it is mounted: the next one out, and the carrier's count of host calls at the entry.
  @Nullable ContinuationStack outer;
  int hostCalls;

  /** {@code scope} is the JDK's {@code ContinuationScope}, or null for a program's continuation. */
  public ContinuationStack(@Nullable Object scope, boolean isVirtualThread) {
    this.scope = scope;
    this.isVirtualThread = isVirtualThread;
  }

  public @Nullable Object scope() {
    return scope;
  }

  public boolean isVirtualThread() {
    return isVirtualThread;
  }

  /** The continuation that this one is mounted in. */
  public @Nullable ContinuationStack outer() {
    return outer;
  }

  public @Nullable FrozenFrame top() {
    return top;
  }

  public int frames() {
    return frames;
  }

  /** Whether a frozen frame holds what only the present thread may release. */
  public boolean bindsThread() {
    ContinuationStack stack = this;
    while (stack != null && stack.boundFrames == 0) {
      stack = stack.inner;
    }
    return stack != null;
  }

  /** The program's continuation that this one's freeze passed through. Its frames are newer. */
  public @Nullable ContinuationStack inner() {
    return inner;
  }

  public void setInner(@Nullable ContinuationStack passedThrough) {
    inner = passedThrough;
  }

  /** Leaves an exception for the call that started the freeze to throw, when it is thawed. */
  public void refuse(GuestException reason) {
    if (inner != null) {
      inner.refuse(reason);
    } else {
      refusal = reason;
    }
  }

  public @Nullable GuestException takeRefusal() {
    GuestException reason = refusal;
    refusal = null;
    return reason;
  }

  /** Puts the frames that a freeze collected on top. */
  public void push(Freeze freeze, AllocationMeter meter) {
    FrozenFrame oldest = freeze.oldest;
    if (oldest != null) {
      meter.charge(oldest, (long) FRAME_BYTES * freeze.frames);
      oldest.caller = top;
      top = freeze.newest;
      frames += freeze.frames;
      boundFrames += freeze.boundFrames;
    }
  }

  public @Nullable FrozenFrame pop() {
    FrozenFrame frame = top;
    if (frame != null) {
      top = frame.caller;
      frames--;
      if (boundFrames > 0 && frame.point().bindsThread()) {
        boundFrames--;
      }
    }
    return frame;
  }

  /** The arguments for a frame that was just popped. {@code framesLeft} is as before the mount. */
  public @Nullable Object[] prepareToThaw(
      FrozenFrame frame, Carrier carrier, int framesLeft, @Nullable Object outcome) {
    @Nullable Object[] arguments = frame.arguments();
    arguments[0] = carrier;
    arguments[FrozenFrame.OUTCOME] = outcome;
    // Frozen frames count as stack. But a thawed frame always gets to run, for its handlers.
    carrier.framesLeft = Math.max(1, framesLeft - frames);
    carrier.beforeThaw(this);
    return arguments;
  }

  public int pins() {
    return pins;
  }

  public void addPins(int count) {
    pins += count;
  }
}
