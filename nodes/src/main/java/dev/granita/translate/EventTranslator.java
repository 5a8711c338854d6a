package dev.granita.translate;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.Kind;
import dev.granita.control.BytecodePoint;
import dev.granita.expression.ExpressionNode;
import dev.granita.source.LocalVariable;
import dev.granita.tool.Activation;
import dev.granita.tool.BeforeCallNode;
import dev.granita.tool.BeginNode;
import dev.granita.tool.CallSiteNode;
import dev.granita.tool.CaughtNode;
import dev.granita.tool.LineNode;
import dev.granita.tool.Outline;
import dev.granita.tool.Point;
import dev.granita.tool.RestoreNode;
import dev.granita.tool.ValueEventNode;
import java.lang.classfile.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds to a watched translation the nodes that report to the method's outline. */
final class EventTranslator {
  private final Outline outline;
  private final Bytecode code;
  private final CodeScan scan;
  private final Locals locals;
  private final MemberTranslator members;
  private final int[] variableSlots;

  /** Comes before the layout has any slot. */
  EventTranslator(
      Outline outline,
      Bytecode code,
      CodeScan scan,
      FrameLayout layout,
      Locals locals,
      MemberTranslator members) {
    this.outline = outline;
    this.code = code;
    this.scan = scan;
    this.locals = locals;
    this.members = members;
    // No operand stack is that deep.
    if (layout.stackEntry(Integer.MAX_VALUE, Kind.REFERENCE) != Activation.SLOT) {
      throw new IllegalStateException("the activation's slot is taken");
    }
    variableSlots =
        outline.variables().stream()
            .mapToInt(variable -> layout.local(variable.index(), variable.kind().onStack()))
            .toArray();
  }

  /** Ends the prologue of a call, or of a frame that is thawed at {@code start}. */
  void begin(BasicBlock prologue, @Nullable BytecodePoint start) {
    prologue.statements.add(
        start == null
            ? new BeginNode(outline, variableSlots)
            : new RestoreNode(start, variableSlots));
  }

  void before(OperandStack stack, int bci) {
    List<ExceptionHandler> handlers =
        scan.handlers.stream().filter(handler -> handler.target() == bci).toList();
    if (!handlers.isEmpty() && !stack.isEmpty()) {
      boolean isFinally = handlers.stream().allMatch(handler -> handler.catchType() == 0);
      stack.emit(new CaughtNode(peek(stack), isFinally));
    }
    Point statement = outline.statementAround(bci);
    boolean isLoopHeader = scan.loopHeaders.get(bci) && handlers.isEmpty();
    if (statement != null && (outline.startsLine(bci) || isLoopHeader)) {
      // A statement of several lines comes back to its first with operands, to finish.
      boolean finishesStatement = bci > statement.bci() && !stack.isEmpty() && handlers.isEmpty();
      if (!finishesStatement || isLoopHeader) {
        stack.settleBeneath(0);
        stack.emit(new LineNode(statement, bci, isLoopHeader));
      }
    }
    if (outline.instructionAt(bci) instanceof Point call && call.variable() == null) {
      stack.settleBeneath(0);
      stack.emit(new BeforeCallNode(call));
    }
  }

  void after(OperandStack stack, BasicBlock block, int bci) {
    Point point = outline.instructionAt(bci);
    if (point == null) {
      return;
    }
    LocalVariable variable = point.variable();
    if (variable == null) {
      stack.settleBeneath(0);
      block.statements.add(new CallSiteNode(point, block.statements.removeLast()));
      Kind result = members.signatureAt(bci).resultKind();
      stack.emit(new ValueEventNode(point, result, result == Kind.VOID ? null : peek(stack)));
    } else if (code.opcodeAt(bci).kind() == Opcode.Kind.INCREMENT
        || code.localKind(bci) == variable.kind().onStack()) {
      stack.settleBeneath(0);
      ExpressionNode value = locals.read(variable.index(), variable.kind().onStack());
      stack.emit(new ValueEventNode(point, variable.kind(), value));
    }
  }

  /** A pure tree for the top of the stack, which stays there. */
  private static ExpressionNode peek(OperandStack stack) {
    Kind kind = stack.topKind();
    stack.settleBeneath(0);
    stack.duplicate(kind.isWide() ? 2 : 1, 0);
    return stack.pop(kind);
  }
}
