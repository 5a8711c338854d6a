package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.CodeNode;
import dev.granita.model.GuestMethod;
import dev.granita.thread.Carrier;
import org.jspecify.annotations.Nullable;

/** The body of a method, and the shape of its frame. */
public final class MethodCodeNode extends CodeNode {
  final FrameDescriptor descriptor;
  private final int inlinedSize;
  private final boolean isLeaf;
  @Child private BodyNode body;

  public MethodCodeNode(
      GuestMethod method,
      FrameDescriptor descriptor,
      BodyNode body,
      int inlinedSize,
      boolean isLeaf,
      SaverFactory savers) {
    super(method, savers);
    this.descriptor = descriptor;
    this.body = body;
    this.inlinedSize = inlinedSize;
    this.isLeaf = isLeaf;
  }

  @Override
  public boolean isLeaf() {
    return isLeaf;
  }

  @Override
  public int inlinedSize() {
    return inlinedSize;
  }

  @Override
  public @Nullable Object runInlined(@Nullable Object[] arguments) {
    return execute(Truffle.getRuntime().createVirtualFrame(arguments, descriptor), false);
  }

  /** Counts frames, so that a stack overflow strikes here and not inside the VM. */
  @Nullable Object execute(VirtualFrame frame, boolean isCompilationRoot) {
    if (isLeaf || (CompilerDirectives.inCompiledCode() && !isCompilationRoot)) {
      // A leaf ends the stack, and an inlined call takes no host frame.
      return executeBody(frame);
    }
    Carrier carrier = carrier(frame);
    int framesLeft = carrier.framesLeft;
    if (framesLeft <= carrier.stackCheckAt) {
      enterSlowPath();
      carrier.checkStack();
    }
    carrier.framesLeft = framesLeft - 1;
    try {
      return executeBody(frame);
    } finally {
      carrier.framesLeft = framesLeft;
    }
  }

  /** The tests let the host bind the two common calls. */
  private @Nullable Object executeBody(VirtualFrame frame) {
    if (body instanceof StraightBodyNode straight) {
      return straight.execute(frame);
    }
    return body instanceof BlockDispatchNode blocks ? blocks.execute(frame) : body.execute(frame);
  }
}
