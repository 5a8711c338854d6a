package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.GuestNode;
import dev.granita.base.StatementNode;
import dev.granita.expression.WriteSlotNode;
import org.jspecify.annotations.Nullable;

/** A basic block. All its instructions have the same handlers. */
public final class BlockNode extends GuestNode {
  /** Loop counts reach the compiler in batches, which costs less than a report each time round. */
  static final int LOOP_BATCH = 256;

  /** Most blocks have no statement, or one. */
  @Child private @Nullable StatementNode statement;

  @Children final HandlerNode[] handlers;
  @Child ExitNode exit;
  final boolean isLoopHeader;

  /** Whether the interpreter has anything to do before the statements. */
  final boolean hasPrelude;

  private final DeadSlots deadSlots;
  @CompilationFinal private boolean hasThrown;
  private int iterations;

  public BlockNode(
      StatementNode[] statements,
      ExitNode exit,
      HandlerNode[] handlers,
      boolean isLoopHeader,
      DeadSlots deadSlots) {
    this.statement = SequenceNode.of(statements);
    this.exit = exit;
    this.handlers = handlers;
    this.isLoopHeader = isLoopHeader;
    this.hasPrelude = isLoopHeader || deadSlots.keepsObjects();
    this.deadSlots = deadSlots;
  }

  void executeStatements(VirtualFrame frame) {
    if (statement instanceof WriteSlotNode write) {
      write.execute(frame);
    } else if (statement != null) {
      statement.execute(frame);
    }
  }

  void clearDeadSlots(VirtualFrame frame) {
    deadSlots.clear(frame);
  }

  /** Counts one iteration of the loop that starts here, and says whether that ended a batch. */
  boolean countIteration() {
    return (++iterations & (LOOP_BATCH - 1)) == 0;
  }

  void profileThrow() {
    if (!hasThrown) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      hasThrown = true;
    }
  }
}
