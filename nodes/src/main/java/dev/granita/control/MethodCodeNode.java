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
  @Child private BodyNode body;

  public MethodCodeNode(
      GuestMethod method,
      FrameDescriptor descriptor,
      BodyNode body,
      int inlinedSize,
      SaverFactory savers) {
    super(method, savers);
    this.descriptor = descriptor;
    this.body = body;
    this.inlinedSize = inlinedSize;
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
    if (CompilerDirectives.inCompiledCode() && !isCompilationRoot) {
      // An inlined call takes no host frame.
      return body.execute(frame);
    }
    Carrier carrier = carrier(frame);
    int framesLeft = carrier.framesLeft;
    if (framesLeft <= 0) {
      enterSlowPath();
      throw carrier.stackOverflow();
    }
    carrier.framesLeft = framesLeft - 1;
    try {
      return body.execute(frame);
    } finally {
      carrier.framesLeft = framesLeft;
    }
  }
}
