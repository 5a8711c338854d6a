package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.base.GuestNode;
import dev.granita.base.StatementNode;

/** A basic block. All its instructions have the same handlers. */
public final class BlockNode extends GuestNode {
  /** Loop counts reach the compiler in batches, which costs less than a report each time round. */
  static final int LOOP_BATCH = 256;

  @Children private final StatementNode[] statements;
  @Children final HandlerNode[] handlers;
  @Child ExitNode exit;
  final boolean isLoopHeader;

  @CompilationFinal(dimensions = 1)
  private final int[] deadReferences;

  @CompilationFinal(dimensions = 1)
  private final int[] deadPrimitives;

  @CompilationFinal private boolean hasThrown;
  private int iterations;

  /** The dead slots are those that a predecessor may have set, and that nothing will read. */
  public BlockNode(
      StatementNode[] statements,
      ExitNode exit,
      HandlerNode[] handlers,
      boolean isLoopHeader,
      int[] deadReferences,
      int[] deadPrimitives) {
    this.statements = statements;
    this.exit = exit;
    this.handlers = handlers;
    this.isLoopHeader = isLoopHeader;
    this.deadReferences = deadReferences;
    this.deadPrimitives = deadPrimitives;
  }

  @ExplodeLoop
  void executeStatements(VirtualFrame frame) {
    for (StatementNode statement : statements) {
      statement.execute(frame);
    }
  }

  /** Keeps dead objects from staying alive, and dead values out of compiled code's states. */
  @ExplodeLoop
  void clearDeadSlots(VirtualFrame frame) {
    for (int slot : deadReferences) {
      frame.clearObjectStatic(slot);
    }
    if (CompilerDirectives.inCompiledCode()) {
      for (int slot : deadPrimitives) {
        frame.clearPrimitiveStatic(slot);
      }
    }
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
