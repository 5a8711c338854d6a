package dev.granita.control;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.FrameDescriptor;
import dev.granita.base.CodeNode;
import dev.granita.model.GuestMethod;
import org.jspecify.annotations.Nullable;

/** The body of a method, and the shape of its frame. */
public final class MethodCodeNode extends CodeNode {
  final FrameDescriptor descriptor;
  private final int inlinedSize;
  @Child BodyNode body;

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
    return body.execute(Truffle.getRuntime().createVirtualFrame(arguments, descriptor));
  }
}
