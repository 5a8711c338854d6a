package dev.granita.intrinsic;

import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.IndirectCallNode;
import dev.granita.base.GuestNode;
import dev.granita.model.AllocationMeter;
import dev.granita.model.GuestException;
import dev.granita.model.GuestMethod;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationEntry;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.Freeze;
import dev.granita.thread.FrozenFrame;
import dev.granita.tool.WatchedThaw;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a continuation: starts it, or thaws its frames one by one, until it freezes or ends. */
final class TrampolineNode extends GuestNode implements ContinuationEntry {
  private final @Nullable GuestMethod entry;
  private final AllocationMeter meter;
  @Child private @Nullable DirectCallNode start;
  @Child private IndirectCallNode thaw = IndirectCallNode.create();

  TrampolineNode(GuestMethod entry) {
    this(entry, entry.owner().loader().linker().allocationMeter());
  }

  /** With no entry method, it only resumes. */
  TrampolineNode(@Nullable GuestMethod entry, AllocationMeter meter) {
    this.entry = entry;
    this.meter = meter;
  }

  /** Calls the entry method on a new continuation, and returns the outcome. */
  @Nullable Object start(Carrier carrier, ContinuationStack stack, @Nullable Object[] arguments) {
    if (start == null) {
      beginSpecializing();
      start = insert(DirectCallNode.create(Objects.requireNonNull(entry).callTarget()));
    }
    carrier.mount(stack);
    try {
      return start.call(arguments);
    } catch (Freeze freeze) {
      stack.push(freeze, meter);
      return freeze;
    } catch (GuestException outcome) {
      return outcome;
    } finally {
      carrier.unmount(stack);
    }
  }

  /** Hands an outcome to the newest frame, and returns the outcome of the whole continuation. */
  @Nullable Object resume(Carrier carrier, ContinuationStack stack, @Nullable Object first) {
    int framesLeft = carrier.framesLeft;
    carrier.mount(stack);
    try {
      if (jvm().toolWatch().hasProbes()) {
        return WatchedThaw.run(this, carrier, stack, meter, first);
      }
      Object outcome = first;
      for (FrozenFrame frame = stack.pop(); frame != null; frame = stack.pop()) {
        @Nullable Object[] arguments = stack.prepareToThaw(frame, carrier, framesLeft, outcome);
        outcome = thaw.call(frame.point().target(), arguments);
        if (outcome instanceof Freeze freeze) {
          stack.push(freeze, meter);
          break;
        }
      }
      return outcome;
    } finally {
      carrier.unmount(stack);
      carrier.framesLeft = framesLeft;
    }
  }
}
