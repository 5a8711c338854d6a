package dev.granita.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.base.StatementNode;
import dev.granita.expression.WriteSlotNode;
import org.jspecify.annotations.Nullable;

/** The statements of a block that has several. */
final class SequenceNode extends StatementNode {
  @Children private final StatementNode[] statements;

  private SequenceNode(StatementNode[] statements) {
    this.statements = statements;
  }

  static @Nullable StatementNode of(StatementNode[] statements) {
    return switch (statements.length) {
      case 0 -> null;
      case 1 -> statements[0];
      default -> new SequenceNode(statements);
    };
  }

  @Override
  @ExplodeLoop
  public void execute(VirtualFrame frame) {
    for (StatementNode statement : statements) {
      if (statement instanceof WriteSlotNode write) {
        write.execute(frame);
      } else {
        statement.execute(frame);
      }
    }
  }
}
