package dev.granita.tool;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.control.BytecodePoint;
import dev.granita.model.AllocationMeter;
import dev.granita.model.GuestException;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.Freeze;
import dev.granita.thread.FrozenFrame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Thaws a continuation while tools have probes. Frames still thaw one by one, the newest first. But
 * tools see only the host's stack, so each watched frame has a stand-in there until its turn comes.
 */
public final class WatchedThaw {
  private final Carrier carrier;
  private final ContinuationStack stack;
  private final @Nullable Object first;
  private final int framesLeft;
  private final AllocationMeter meter;

  /** Those that have no stand-in yet, the oldest last. */
  private final List<FrozenFrame> frames = new ArrayList<>();

  private WatchedThaw(
      Carrier carrier, ContinuationStack stack, AllocationMeter meter, @Nullable Object first) {
    this.carrier = carrier;
    this.stack = stack;
    this.first = first;
    this.meter = meter;
    this.framesLeft = carrier.framesLeft;
    for (FrozenFrame frame = stack.top(); frame != null; frame = frame.caller()) {
      frames.add(frame);
    }
  }

  /** Hands an outcome to the newest frame of a mounted stack, and returns that of the whole. */
  @TruffleBoundary
  public static @Nullable Object run(
      Node site,
      Carrier carrier,
      ContinuationStack stack,
      AllocationMeter meter,
      @Nullable Object first) {
    return new WatchedThaw(carrier, stack, meter, first).runNewer(site);
  }

  /** Runs the frames that have no stand-in yet, and returns the outcome of the oldest. */
  @Nullable Object runNewer(Node site) {
    int unwatched = 0;
    Activation activation = null;
    while (activation == null && !frames.isEmpty()) {
      activation = activationOf(frames.removeLast());
      unwatched += activation == null ? 1 : 0;
    }
    Object outcome = first;
    if (activation != null) {
      outcome = activation.outline.standIn().call(site, carrier, activation, this);
      outcome = thawNewest(site, outcome, activation);
    }
    for (int i = 0; i < unwatched; i++) {
      outcome = thawNewest(site, outcome, null);
    }
    return outcome;
  }

  private static @Nullable Activation activationOf(FrozenFrame frame) {
    if (frame.activation == null && frame.point() instanceof BytecodePoint point) {
      Outline outline = EntryRootNode.outlineIfWatched(point.method());
      frame.activation = outline == null ? null : Activation.adopt(outline, point);
    }
    return (Activation) frame.activation;
  }

  private @Nullable Object thawNewest(
      Node site, @Nullable Object outcome, @Nullable Activation activation) {
    if (outcome instanceof Freeze) {
      return outcome;
    }
    FrozenFrame frame = Objects.requireNonNull(stack.pop());
    @Nullable Object[] arguments = stack.prepareToThaw(frame, carrier, framesLeft, outcome);
    CallTarget target = frame.point().target();
    if (activation != null) {
      target = activation.outline.thawedTarget((BytecodePoint) frame.point());
      arguments = Arrays.copyOf(arguments, arguments.length + 1);
      arguments[arguments.length - 1] = activation;
    }
    Object next;
    try {
      next = target.call(site, arguments);
    } catch (Freeze | GuestException thrown) {
      next = thrown;
    }
    if (next instanceof Freeze freeze) {
      stack.push(freeze, meter);
    }
    return next;
  }
}
