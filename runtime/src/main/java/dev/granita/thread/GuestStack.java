package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.model.Execution;
import dev.granita.model.Instruction;
import dev.granita.model.MethodScope;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one stack walker. It reads each frame's position from the node that made the call, so running
 * code keeps no record for it.
 */
public final class GuestStack {
  private GuestStack() {}

  /**
   * Shows the current thread's frames to {@code visitor}, the newest first, while it returns true.
   * A native that asks sees its own frame first. Hidden frames are included.
   */
  @TruffleBoundary
  public static void walk(Predicate<StackFrame> visitor) {
    walk(Execution.current().site, visitor);
  }

  /** As {@link #walk(Predicate)}, for a thread that a safepoint stopped at {@code top}. */
  @TruffleBoundary
  public static void walk(@Nullable Node top, Predicate<StackFrame> visitor) {
    Truffle.getRuntime()
        .iterateFrames(
            frame -> {
              RootNode root = ((RootCallTarget) frame.getCallTarget()).getRootNode();
              Node position = frame.getCallNode() == null ? top : frame.getCallNode();
              boolean isKnown = position != null && position.getRootNode() == root;
              return visitScopes(isKnown ? position : root, visitor) ? null : Boolean.FALSE;
            });
  }

  private static boolean visitScopes(@Nullable Node position, Predicate<StackFrame> visitor) {
    int bci = -1;
    for (Node node = position; node != null; node = node.getParent()) {
      if (bci < 0 && node instanceof Instruction instruction) {
        bci = instruction.bci();
      }
      if (node instanceof MethodScope scope) {
        if (!visitor.test(new StackFrame(scope.method(), bci))) {
          return false;
        }
        bci = -1;
      }
    }
    return true;
  }
}
