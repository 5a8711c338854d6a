package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.expression.ExpressionNode;
import org.jspecify.annotations.Nullable;

/** The {@code if} instructions. A way that was never taken is not compiled. */
public final class BranchNode extends ExitNode {
  /** How the left operand compares with the right one, or with zero or null if there is none. */
  public enum Test {
    EQUAL,
    NOT_EQUAL,
    LESS,
    GREATER_OR_EQUAL,
    GREATER,
    LESS_OR_EQUAL,
    SAME,
    NOT_SAME
  }

  private static final int MAX_COUNT = 1 << 30;

  final int taken;
  final int notTaken;
  private final Test test;
  @Child private ExpressionNode left;
  @Child private @Nullable ExpressionNode right;
  @CompilationFinal private int takenCount;
  @CompilationFinal private int notTakenCount;

  public BranchNode(
      Test test, ExpressionNode left, @Nullable ExpressionNode right, int taken, int notTaken) {
    this.test = test;
    this.left = left;
    this.right = right;
    this.taken = taken;
    this.notTaken = notTaken;
  }

  boolean isTaken(VirtualFrame frame) {
    boolean result = evaluate(frame);
    if (CompilerDirectives.inInterpreter()) {
      return count(result);
    }
    int yes = takenCount;
    int no = notTakenCount;
    if (yes == 0 || no == 0) {
      if (result ? yes == 0 : no == 0) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        return count(result);
      }
      return yes != 0;
    }
    return CompilerDirectives.injectBranchProbability((double) yes / ((double) yes + no), result);
  }

  private boolean count(boolean result) {
    if (result) {
      takenCount = Math.min(takenCount + 1, MAX_COUNT);
    } else {
      notTakenCount = Math.min(notTakenCount + 1, MAX_COUNT);
    }
    return result;
  }

  private boolean evaluate(VirtualFrame frame) {
    if (test == Test.SAME || test == Test.NOT_SAME) {
      Object a = left.asObject(frame);
      Object b = right == null ? null : right.asObject(frame);
      return test == Test.SAME ? a == b : a != b;
    }
    int a = left.asInt(frame);
    int b = right == null ? 0 : right.asInt(frame);
    return switch (test) {
      case EQUAL -> a == b;
      case NOT_EQUAL -> a != b;
      case LESS -> a < b;
      case GREATER_OR_EQUAL -> a >= b;
      case GREATER -> a > b;
      default -> a <= b;
    };
  }
}
