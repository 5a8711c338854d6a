package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.debug.Debugger;
import com.oracle.truffle.api.frame.FrameInstance;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.model.Execution;
import dev.granita.model.InstanceClass;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a virtual thread on its carrier until the call in which a debugger stopped it returns.
 * Truffle's debugger keeps a step with the host thread, and would lose a thread that moved.
 */
final class SteppingPin {
  private final ContinuationStack stack;
  private final InstanceClass blocker;
  private @Nullable Object isCompensated;

  private SteppingPin(Jvm jvm, ContinuationStack stack) {
    this.stack = stack;
    blocker = jvm.classes().bootClass("jdk/internal/misc/Blocker");
  }

  /** The debugger does not say when it stops a thread. This is called where that shows. */
  @TruffleBoundary
  static void holdCurrentThread(Tools tools) {
    ContinuationStack stack =
        Execution.currentOrNull() instanceof Carrier carrier ? carrier.virtualThreadStack() : null;
    if (stack == null || Debugger.find(tools.jvm.env()).getSessionCount() == 0) {
      return;
    }
    Activation stopped = Truffle.getRuntime().iterateFrames(SteppingPin::unfinishedCallIn);
    if (stopped != null && stopped.pin == null) {
      stopped.pin = new SteppingPin(tools.jvm, stack);
      stopped.pin.hold();
    }
  }

  private static @Nullable Activation unfinishedCallIn(FrameInstance frame) {
    RootNode root = ((RootCallTarget) frame.getCallTarget()).getRootNode();
    Activation activation =
        root instanceof WatchedRootNode || root instanceof StandInRootNode
            ? Activation.in(frame.getFrame(FrameInstance.FrameAccess.READ_WRITE))
            : null;
    return activation == null || activation.hasEnded ? null : activation;
  }

  /** The scheduler gets another carrier meanwhile, since the step may wait for another thread. */
  private void hold() {
    stack.addPins(1);
    isCompensated = blocker.method("begin", "()Z").invoke();
  }

  @TruffleBoundary
  void release() {
    blocker.method("end", "(Z)V").invoke(isCompensated);
    stack.addPins(-1);
  }
}
