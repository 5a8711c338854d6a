package dev.granita.base;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.model.GuestMethod;
import dev.granita.model.MethodScope;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One translation of a method: its own, under its root, or a call site's private copy. All nodes
 * below it, up to the next of these, run in one frame.
 */
public abstract class CodeNode extends GuestNode implements MethodScope {
  private static final SaveFrameNode[] NO_SAVERS = {};

  /** Makes the node that saves a frame of this code at an instruction. */
  public interface SaverFactory {
    SaveFrameNode create(int bci, boolean repeats);
  }

  private final GuestMethod method;
  private final SaverFactory savers;
  @Children private SaveFrameNode[] saverNodes = NO_SAVERS;
  private int copyDepth;
  private @Nullable GuestMethod onlyCaller;

  protected CodeNode(GuestMethod method, SaverFactory savers) {
    this.method = method;
    this.savers = savers;
  }

  /** The code that a node is part of. Only a native's own root has none. */
  @ExplodeLoop
  public static @Nullable CodeNode around(Node node) {
    Node ancestor = node;
    while (ancestor != null && !(ancestor instanceof CodeNode)) {
      ancestor = ancestor.getParent();
    }
    return (CodeNode) ancestor;
  }

  @Override
  public final GuestMethod method() {
    return method;
  }

  /** The length of the bytecode if it can run inside a caller's tree, or else -1. */
  public abstract int inlinedSize();

  /** Whether the bytecode calls no method. */
  public abstract boolean isLeaf();

  /** Runs in a new frame, with no call target. */
  public abstract @Nullable Object runInlined(@Nullable Object[] arguments);

  /** 0 for a method's own code; for a call site's copy, 1 more than the site's code has. */
  public final int copyDepth() {
    return copyDepth;
  }

  /** For a call site's copy, the method that the site is in. */
  public final @Nullable GuestMethod onlyCaller() {
    return onlyCaller;
  }

  public final void markAsCopyFor(CodeNode caller) {
    copyDepth = caller.copyDepth + 1;
    onlyCaller = caller.method;
  }

  public final SaverFactory savers() {
    return savers;
  }

  /** The node that saves a frame at an instruction. It is made when a freeze first needs it. */
  @ExplodeLoop
  final SaveFrameNode saverAt(int bci, boolean repeats) {
    for (SaveFrameNode saver : saverNodes) {
      if (saver.isFor(bci, repeats)) {
        return saver;
      }
    }
    CompilerDirectives.transferToInterpreterAndInvalidate();
    SaveFrameNode saver = insert(savers.create(bci, repeats));
    synchronized (this) {
      SaveFrameNode[] more = Arrays.copyOf(saverNodes, saverNodes.length + 1);
      more[saverNodes.length] = saver;
      VarHandle.storeStoreFence();
      saverNodes = more;
    }
    return saver;
  }
}
