package dev.granita.tool;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.classfile.Kind;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** Ends the statement that a call is in. A probe compiles only as a constant, hence the cache. */
final class EndStatementNode extends Node {
  @CompilationFinal(dimensions = 1)
  private Point[] seen = {};

  @ExplodeLoop
  void execute(VirtualFrame frame, Activation activation) {
    Point current = activation.statement;
    if (current == null) {
      return;
    }
    activation.statement = null;
    Point[] known = seen;
    for (Point statement : known) {
      if (statement == current) {
        statement.leave(frame, Kind.VOID, null);
        return;
      }
    }
    CompilerDirectives.transferToInterpreterAndInvalidate();
    Point[] more = Arrays.copyOf(known, known.length + 1);
    more[known.length] = current;
    VarHandle.storeStoreFence();
    seen = more;
    current.leave(frame, Kind.VOID, null);
  }
}
