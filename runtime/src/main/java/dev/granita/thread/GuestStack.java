package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.FrameInstance;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.model.Instruction;
import dev.granita.model.Linker;
import dev.granita.model.MethodScope;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one stack walker. It joins live frames and frozen ones, and reads each live frame's position
 * from the node that made the call, so running code keeps no record for it.
 */
public final class GuestStack {
  private final Predicate<StackFrame> visitor;
  private final @Nullable Object lastScope;
  private final Linker ownContext;

  /** The continuation that the frames now being passed run in. */
  private @Nullable ContinuationStack current;

  /** True while the walk of a carrier thread passes the frames of its virtual thread. */
  private boolean isSkipping;

  private GuestStack(
      Carrier carrier,
      GuestThread subject,
      @Nullable Object lastScope,
      Predicate<StackFrame> visitor) {
    this.visitor = visitor;
    this.lastScope = lastScope;
    this.ownContext = subject.object().guestClass().loader().linker();
    this.current = carrier.mounted();
    this.isSkipping = subject != carrier.thread() && carrier.virtualThreadStack() != null;
  }

  /**
   * Shows the current thread's frames to {@code visitor}, the newest first, while it returns true.
   * A native that asks sees its own frame first. Hidden frames are included.
   */
  public static void walk(Predicate<StackFrame> visitor) {
    walkScope(null, visitor);
  }

  /** As {@link #walk(Predicate)}, but ends with the nearest continuation of the given scope. */
  @TruffleBoundary
  public static void walkScope(@Nullable Object scope, Predicate<StackFrame> visitor) {
    Carrier carrier = Carrier.current();
    new GuestStack(carrier, carrier.thread(), scope, visitor).walkFrom(carrier.site);
  }

  /** Walks a guest thread that the current host thread runs, which is stopped at {@code top}. */
  @TruffleBoundary
  public static void walk(GuestThread subject, @Nullable Node top, Predicate<StackFrame> visitor) {
    new GuestStack(Carrier.current(), subject, null, visitor).walkFrom(top);
  }

  /** Walks the frozen frames of a continuation, and returns whether the visitor wants more. */
  public static boolean walkFrozen(ContinuationStack stack, Predicate<StackFrame> visitor) {
    ContinuationStack inner = stack.inner();
    if (inner != null && !walkFrozen(inner, visitor)) {
      return false;
    }
    for (FrozenFrame frame = stack.top(); frame != null; frame = frame.caller()) {
      StackFrame location = frame.point().location();
      if (location != null && !visitor.test(location)) {
        return false;
      }
      if (visitor instanceof LockVisitor locks) {
        frame.point().lockCandidates(frame.arguments()).forEach(locks::mayHold);
      }
    }
    return true;
  }

  private void walkFrom(@Nullable Node top) {
    Truffle.getRuntime()
        .iterateFrames(
            frame -> {
              RootNode root = ((RootCallTarget) frame.getCallTarget()).getRootNode();
              if (root instanceof ContextRoot guest && guest.linker() != ownContext) {
                return null;
              }
              Node position = frame.getCallNode() == null ? top : frame.getCallNode();
              boolean isKnown = position != null && position.getRootNode() == root;
              boolean wantsMore =
                  visitScopes(isKnown && position != root ? position : entryOf(root));
              if (!isSkipping && visitor instanceof LockVisitor locks) {
                showLocks(root, frame, locks);
              }
              return wantsMore ? null : Boolean.FALSE;
            });
  }

  private static void showLocks(RootNode root, FrameInstance call, LockVisitor locks) {
    for (LockSite site : NodeUtil.findAllNodeInstances(root, LockSite.class)) {
      Object candidate = site.candidateIn(call.getFrame(FrameInstance.FrameAccess.READ_ONLY));
      if (candidate != null) {
        locks.mayHold(candidate);
      }
    }
  }

  /** Stands for a frame whose position is not known. */
  private static Node entryOf(RootNode root) {
    for (Node child : root.getChildren()) {
      if (child instanceof MethodScope) {
        return child;
      }
    }
    return root;
  }

  private boolean visitScopes(@Nullable Node position) {
    int bci = -1;
    for (Node node = position; node != null; node = node.getParent()) {
      if (node instanceof ContinuationEntry && !leaveContinuation()) {
        return false;
      }
      if (node instanceof CallRecorder.Site site && visitor instanceof CallRecords.Survey survey) {
        survey.passes(site);
      }
      if (bci < 0 && node instanceof Instruction instruction) {
        bci = instruction.bci();
      }
      if (node instanceof MethodScope scope) {
        if (!isSkipping && !visitor.test(new StackFrame(scope.method(), bci))) {
          return false;
        }
        bci = -1;
      }
    }
    return true;
  }

  private boolean leaveContinuation() {
    ContinuationStack left = current;
    if (left == null) {
      return true;
    }
    current = left.outer;
    if (isSkipping) {
      isSkipping = !left.isVirtualThread();
      return true;
    }
    boolean isLast = left.isVirtualThread() || (lastScope != null && left.scope() == lastScope);
    return walkFrozen(left, visitor) && !isLast;
  }
}
