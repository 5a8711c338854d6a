package dev.granita.tool;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.StatementNode;

/**
 * Stands where a line's code starts, and at each loop header. A statement is entered when control
 * comes from another line, or goes round a loop within this one.
 */
public final class LineNode extends StatementNode {
  private final Point statement;
  private final int bci;
  private final boolean isLoopHeader;
  @Child private EndStatementNode endPrevious = new EndStatementNode();

  public LineNode(Point statement, int bci, boolean isLoopHeader) {
    this.statement = statement;
    this.bci = bci;
    this.isLoopHeader = isLoopHeader;
  }

  @Override
  public void execute(VirtualFrame frame) {
    Activation activation = Activation.of(frame);
    if (activation.statement != statement || (isLoopHeader && activation.loopHeader >= bci)) {
      endPrevious.execute(frame, activation);
      activation.statement = statement;
      activation.bci = bci;
      activation.loopHeader = Activation.NO_LOOP;
      statement.enter(frame);
    }
    if (isLoopHeader) {
      activation.loopHeader = bci;
    }
  }
}
