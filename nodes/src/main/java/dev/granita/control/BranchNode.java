package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.SubstitutabilityNode;
import dev.granita.model.ValueContext;
import org.jspecify.annotations.Nullable;

/** The {@code if} instructions. A way that was never taken is not compiled. */
public final class BranchNode extends ExitNode {
  /** How the left operand compares with the right one. The opposite tests swap the two ways. */
  public enum Test {
    EQUAL,
    LESS,
    GREATER,
    SAME
  }

  final int taken;
  final int notTaken;
  private final Test test;
  @Child private ExpressionNode left;

  /** None stands for zero, or null. */
  @Child private @Nullable ExpressionNode right;

  /** Only for a comparison of two references. */
  @Child private @Nullable SubstitutabilityNode values;

  @CompilationFinal private long takenCount;
  @CompilationFinal private long notTakenCount;

  public BranchNode(
      Test test,
      ExpressionNode left,
      @Nullable ExpressionNode right,
      ValueContext context,
      int taken,
      int notTaken) {
    this.test = test;
    this.left = left;
    this.right = right;
    this.values = test == Test.SAME && right != null ? new SubstitutabilityNode(context) : null;
    this.taken = taken;
    this.notTaken = notTaken;
  }

  boolean isTaken(VirtualFrame frame) {
    boolean result = evaluate(frame);
    if (CompilerDirectives.inInterpreter()) {
      return count(result);
    }
    long yes = takenCount;
    long no = notTakenCount;
    if (yes == 0 || no == 0) {
      if (result ? yes == 0 : no == 0) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        return count(result);
      }
      return yes != 0;
    }
    return CompilerDirectives.injectBranchProbability((double) yes / (yes + no), result);
  }

  private boolean count(boolean result) {
    if (result) {
      takenCount++;
    } else {
      notTakenCount++;
    }
    return result;
  }

  private boolean evaluate(VirtualFrame frame) {
    if (test == Test.SAME) {
      Object one = left.asObject(frame);
      if (right == null) {
        return one == null;
      }
      Object other = right.asObject(frame);
      return one == other || (values != null && values.execute(one, other));
    }
    int a = left.asInt(frame);
    int b = right == null ? 0 : right.asInt(frame);
    return test == Test.EQUAL ? a == b : test == Test.LESS ? a < b : a > b;
  }
}
