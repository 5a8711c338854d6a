package dev.granita.translate;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.Kind;
import dev.granita.control.BalanceCheckNode;
import dev.granita.control.BranchNode;
import dev.granita.control.ExitNode;
import dev.granita.control.JumpNode;
import dev.granita.control.ReturnNode;
import dev.granita.control.SwitchNode;
import dev.granita.control.ThrowNode;
import dev.granita.expression.ConstantNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.FinalFieldFenceNode;
import dev.granita.link.Verification;
import dev.granita.model.GuestMethod;
import dev.granita.verify.MethodAnalysis;
import java.lang.classfile.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Translates the instructions that end a block. */
final class ExitTranslator {
  private final GuestMethod method;
  private final Bytecode code;
  private final BlockGraph graph;
  private final Locals locals;
  private final boolean hasBalancedLocks;
  private @Nullable MethodAnalysis analysis;

  /** False if tools must hear of each line, that of a lone return included. */
  boolean skipsBlocks = true;

  ExitTranslator(
      GuestMethod method,
      Bytecode code,
      BlockGraph graph,
      Locals locals,
      boolean hasBalancedLocks) {
    this.method = method;
    this.code = code;
    this.graph = graph;
    this.locals = locals;
    this.hasBalancedLocks = hasBalancedLocks;
  }

  ExitNode translate(OperandStack stack, BasicBlock block, int bci) {
    Opcode opcode = code.opcodeAt(bci);
    return switch (opcode) {
      case GOTO, GOTO_W -> goTo(stack, block, code.target(bci));
      case TABLESWITCH, LOOKUPSWITCH -> translateSwitch(stack, block, bci);
      case JSR, JSR_W -> jumpToSubroutine(stack, block, bci);
      case RET, RET_W -> returnFromSubroutine(stack, block, bci);
      case ATHROW -> {
        stack.settleBeneath(1);
        yield new ThrowNode(bci, stack.pop(Kind.REFERENCE));
      }
      case RETURN, IRETURN, LRETURN, FRETURN, DRETURN, ARETURN -> {
        if (!hasBalancedLocks) {
          stack.settleBeneath(0);
          stack.emit(new BalanceCheckNode(bci));
        }
        Kind result = method.signature().resultKind();
        stack.settleBeneath(result == Kind.VOID ? 0 : 1);
        if (FinalFieldFenceNode.isNeededBy(method)) {
          stack.emit(new FinalFieldFenceNode());
        }
        yield new ReturnNode(result, result == Kind.VOID ? null : stack.pop(result));
      }
      default -> translateBranch(stack, block, bci, opcode);
    };
  }

  /**
   * Ends a block by going on at an instruction. A return there is made here, which saves a block,
   * and a slot for the result: all that most predicates would need a frame for.
   */
  ExitNode goTo(OperandStack stack, BasicBlock block, int bci) {
    return skipsBlocks && hasBalancedLocks && code.opcodeAt(bci).kind() == Opcode.Kind.RETURN
        ? translate(stack, block, bci)
        : new JumpNode(graph.edge(block, bci, stack.passOn(0)));
  }

  private ExitNode translateBranch(OperandStack stack, BasicBlock block, int bci, Opcode opcode) {
    BranchNode.Test test =
        switch (opcode) {
          case IFEQ, IF_ICMPEQ, IFNE, IF_ICMPNE -> BranchNode.Test.EQUAL;
          case IFLT, IF_ICMPLT, IFGE, IF_ICMPGE -> BranchNode.Test.LESS;
          case IFGT, IF_ICMPGT, IFLE, IF_ICMPLE -> BranchNode.Test.GREATER;
          default -> BranchNode.Test.SAME;
        };
    boolean isOpposite =
        switch (opcode) {
          case IFNE, IF_ICMPNE, IFGE, IF_ICMPGE, IFLE, IF_ICMPLE, IFNONNULL, IF_ACMPNE -> true;
          default -> false;
        };
    Kind kind = test == BranchNode.Test.SAME ? Kind.REFERENCE : Kind.INT;
    boolean isBinary = opcode.name().startsWith("IF_");
    List<Kind> passed = stack.passOn(isBinary ? 2 : 1);
    ExpressionNode right = isBinary ? stack.pop(kind) : null;
    ExpressionNode left = stack.pop(kind);
    int next = graph.edge(block, code.next(bci), passed);
    int target = graph.edge(block, code.target(bci), passed);
    return new BranchNode(
        test,
        left,
        right,
        method.owner().loader().linker().values(),
        isOpposite ? next : target,
        isOpposite ? target : next);
  }

  private ExitNode translateSwitch(OperandStack stack, BasicBlock block, int bci) {
    List<Kind> passed = stack.passOn(1);
    int[] keys = new int[code.caseCount(bci)];
    int[] targets = new int[keys.length + 1];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = code.caseKey(bci, i);
      targets[i] = graph.edge(block, code.caseTarget(bci, i), passed);
    }
    targets[keys.length] = graph.edge(block, code.defaultTarget(bci), passed);
    return new SwitchNode(stack.pop(Kind.INT), keys, targets);
  }

  /** A return address is the index of the instruction to go on with. */
  private ExitNode jumpToSubroutine(OperandStack stack, BasicBlock block, int bci) {
    stack.pushPure(ConstantNode.ofInt(code.next(bci)));
    return new JumpNode(graph.edge(block, code.target(bci), stack.passOn(0)));
  }

  /** A switch over the return sites, which only the verifier's analysis can match with a ret. */
  private ExitNode returnFromSubroutine(OperandStack stack, BasicBlock block, int bci) {
    if (analysis == null) {
      analysis = Verification.analyze(method);
    }
    int[] keys = analysis.returnSites(bci);
    List<Kind> passed = stack.passOn(0);
    int[] targets = new int[keys.length + 1];
    for (int i = 0; i < targets.length; i++) {
      targets[i] = graph.edge(block, keys[Math.min(i, keys.length - 1)], passed);
    }
    locals.load(stack, code.local(bci), Kind.INT);
    return new SwitchNode(stack.pop(Kind.INT), keys, targets);
  }
}
