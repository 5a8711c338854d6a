package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.nodes.ExecutableNode;

/** A debugger's expression, or the condition of a breakpoint. */
final class EvaluateNode extends ExecutableNode {
  private final Expression expression;

  EvaluateNode(Tools tools, String text) {
    super(tools.jvm.language());
    expression = new ExpressionParser(tools, text).parse();
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return evaluate(frame.materialize());
  }

  @TruffleBoundary
  private Object evaluate(MaterializedFrame frame) {
    try {
      return expression.evaluate(Scope.of(frame));
    } catch (UnknownIdentifierException e) {
      throw new EvaluationException("cannot find " + e.getUnknownIdentifier());
    } catch (InvalidArrayIndexException e) {
      throw new EvaluationException("index " + e.getInvalidIndex() + " is out of bounds");
    } catch (InteropException e) {
      throw new EvaluationException("a value is null, or of the wrong type");
    }
  }
}
