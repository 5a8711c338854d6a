package dev.granita.thread;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * Lets a guest recurse deeper than the stack of an embedder's thread allows, which is a few hundred
 * interpreted calls by default. When that stack is full, the frames since the host's call freeze,
 * as those of a continuation do, and go on one by one from an empty stack.
 */
final class Spill {
  /** With fewer, freezing them would not make room for a round of calls. */
  private static final int LEAST_FRAMES = 2 * HostStack.CHECK_EVERY_FRAMES;

  private final int hostCalls;
  private final @Nullable ContinuationStack mountedAtCall;

  /** What {@code framesLeft} was beneath the oldest frame that is on the host's stack. */
  private int base;

  private @Nullable ContinuationStack stack;

  Spill(Carrier carrier, int hostCalls) {
    this.hostCalls = hostCalls;
    this.mountedAtCall = carrier.mounted();
    this.base = carrier.framesLeft;
  }

  /** No freeze passes a frame of the host, and this one passes no other continuation. */
  boolean canTake(Carrier carrier, int hostCallsNow) {
    return hostCallsNow == hostCalls
        && carrier.mounted() == (stack == null ? mountedAtCall : stack)
        && base - carrier.framesLeft >= LEAST_FRAMES;
  }

  /** The call that found the stack full has not started, so it repeats. */
  Freeze freeze() {
    if (stack == null) {
      stack = new ContinuationStack(null, false);
    }
    return new Freeze(stack, true);
  }

  void beforeThaw(Carrier carrier, ContinuationStack thawing) {
    if (thawing == stack) {
      base = carrier.framesLeft;
      carrier.stackCheckAt = Math.max(0, base - LEAST_FRAMES);
    }
  }

  @TruffleBoundary
  @Nullable Object finish(
      Carrier carrier, Freeze freeze, CallTarget runner, @Nullable Node location) {
    try {
      return runner.call(location, carrier, stack, freeze);
    } finally {
      carrier.stackCheckAt = Math.max(0, carrier.framesLeft);
    }
  }
}
