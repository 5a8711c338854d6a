package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.call.CalleeNode;
import dev.granita.classfile.Kind;
import dev.granita.expression.ExpressionNode;
import org.jspecify.annotations.Nullable;

/** The return instructions. */
public final class ReturnNode extends LeaveNode {
  private final Kind result;
  @Child private @Nullable ExpressionNode value;

  public ReturnNode(Kind result, @Nullable ExpressionNode value) {
    this.result = result;
    this.value = value;
  }

  @Override
  @Nullable Object leave(VirtualFrame frame) {
    if (value == null) {
      return null;
    }
    return result == value.kind()
        ? CalleeNode.reboxed(result, value.asBoxed(frame))
        : (Object) result.narrow(value.asInt(frame));
  }
}
