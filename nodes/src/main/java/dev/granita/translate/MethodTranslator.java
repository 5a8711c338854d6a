package dev.granita.translate;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.Kind;
import dev.granita.control.BalanceCheckNode;
import dev.granita.control.BlockNode;
import dev.granita.control.BodyNode;
import dev.granita.control.BranchNode;
import dev.granita.control.BytecodePoint;
import dev.granita.control.ExitNode;
import dev.granita.control.HandlerNode;
import dev.granita.control.JumpNode;
import dev.granita.control.MethodCodeNode;
import dev.granita.control.MethodRootNode;
import dev.granita.control.ResumedBodyNode;
import dev.granita.control.ReturnNode;
import dev.granita.control.SwitchNode;
import dev.granita.control.SynchronizedBodyNode;
import dev.granita.control.ThrowNode;
import dev.granita.control.UnbalancedBodyNode;
import dev.granita.expression.ConstantNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.expression.FinalFieldFenceNode;
import dev.granita.link.Verification;
import dev.granita.model.GuestMethod;
import dev.granita.verify.MethodAnalysis;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Translates the control flow of one method, block by block, as each is first reached. */
final class MethodTranslator {
  private static final int MAX_TRIVIAL_LENGTH = 35;

  private final Translator translator;
  private final GuestMethod method;
  private final @Nullable Resumption start;
  private final Bytecode code;
  private final CodeScan scan;
  private final @Nullable BitSet locked;
  private final boolean hasBalancedLocks;
  private final FrameLayout layout = new FrameLayout();
  private final Locals locals;
  private final MemberTranslator members;
  private final InstructionTranslator instructions;
  private final List<BasicBlock> blocks = new ArrayList<>();
  private final @Nullable BasicBlock[] blocksByBci;
  private @Nullable MethodAnalysis analysis;
  private int watchedBci = -1;
  private OperandStack.@Nullable State watched;

  /** Translates from the method's beginning, or from {@code start} for a thawed frame. */
  MethodTranslator(Translator translator, GuestMethod method, @Nullable Resumption start) {
    CodeAttribute attribute = (CodeAttribute) method.model().code().orElseThrow();
    this.translator = translator;
    this.method = method;
    this.start = start;
    code = new Bytecode(attribute);
    scan = new CodeScan(code, method.handlers());
    locked = LockBalance.lockedInstructions(code, scan);
    hasBalancedLocks = locked != null;
    locals = new Locals(method, layout, scan, start != null);
    members = new MemberTranslator(method, code, translator.linker());
    instructions =
        new InstructionTranslator(
            method, code, locals, members, translator.jvm().monitors(), hasBalancedLocks);
    blocksByBci = new BasicBlock[code.length()];
  }

  Locals locals() {
    return locals;
  }

  RootNode toRoot() {
    return newRoot(toCode());
  }

  MethodCodeNode toCode() {
    translateBlocks();
    BodyNode body = toBody();
    if (!hasBalancedLocks) {
      body = new UnbalancedBodyNode(method, body, translator.jvm().monitors());
    } else if (method.isSynchronized()) {
      body = new SynchronizedBodyNode(method, body, translator.jvm().monitors());
    }
    return newCode(body);
  }

  /** The point at which this translation starts. Its live locals are those that the rest reads. */
  BytecodePoint toPoint() {
    Resumption at = Objects.requireNonNull(start);
    translateBlocks();
    BasicBlock first = blocks.get(1);
    List<BytecodePoint.Local> live = layout.localsIn(first.live);
    locals.copyThawed(blocks.getFirst(), live, at.stack());
    boolean isTailCall = !at.repeats() && first.handlers.isEmpty() && returnsResultOf(at.bci());
    CallTarget target = newRoot(newCode(new ResumedBodyNode(toBody()))).getCallTarget();
    return new BytecodePoint(
        method,
        at.bci(),
        at.repeats(),
        live,
        at.stack(),
        isTailCall,
        bindsThreadAt(at.bci()),
        target);
  }

  private boolean bindsThreadAt(int bci) {
    return locked == null
        || locked.get(bci)
        || method.isSynchronized()
        || (method.owner().isBootClass("java/lang/ScopedValue$Carrier")
            && method.name().equals("runWith"));
  }

  /** Translates only to learn the stack at an instruction. Null if that cannot freeze. */
  OperandStack.@Nullable State translateWatching(int bci) {
    watchedBci = bci;
    translateBlocks();
    return watched;
  }

  private boolean returnsResultOf(int call) {
    int next = code.next(call);
    if (code.opcodeAt(next) == Opcode.POP || code.opcodeAt(next) == Opcode.POP2) {
      return code.opcodeAt(code.next(next)) == Opcode.RETURN;
    }
    return code.opcodeAt(next).kind() == Opcode.Kind.RETURN
        && members.signatureAt(call).resultKind() == method.signature().resultKind();
  }

  private void translateBlocks() {
    // The arguments are copied once, and before any handler applies.
    boolean needsPrologue = start != null || scan.blockStarts.get(0);
    BasicBlock entry = needsPrologue ? newBlock(-1, List.of()) : blockAt(0, List.of());
    if (start == null) {
      locals.copyParameters(entry);
      entry.exit = needsPrologue ? new JumpNode(edge(entry, 0, List.of())) : null;
    } else if (start.repeats()) {
      scan.blockStarts.set(start.bci());
      entry.exit = new JumpNode(edge(entry, start.bci(), start.stack()));
    } else {
      scan.blockStarts.set(code.next(start.bci()));
      entry.exit = new JumpNode(newBlock(start.bci(), start.stack()).index);
    }
    for (int i = needsPrologue ? 1 : 0; i < blocks.size(); i++) {
      translate(blocks.get(i));
    }
    BasicBlock.analyzeLiveness(blocks);
  }

  private BodyNode toBody() {
    BlockNode[] nodes = new BlockNode[blocks.size()];
    for (BasicBlock block : blocks) {
      boolean isLoopHeader =
          block.bci >= 0 && scan.loopHeaders.get(block.bci) && blocksByBci[block.bci] == block;
      nodes[block.index] = block.toNode(layout, isLoopHeader);
    }
    return BodyNode.of(nodes);
  }

  private MethodCodeNode newCode(BodyNode body) {
    // On-stack replacement needs a root, and so does a thread dump, to find the monitors in a
    // frame.
    boolean needsRoot = !scan.loopHeaders.isEmpty() || scan.hasMonitors || method.isSynchronized();
    int inlinedSize = needsRoot ? -1 : code.length();
    return new MethodCodeNode(
        method,
        layout.describe(),
        body,
        inlinedSize,
        new ResumePoints.Savers(translator, method, start));
  }

  private RootNode newRoot(MethodCodeNode translated) {
    boolean isTrivial =
        code.length() <= MAX_TRIVIAL_LENGTH && !scan.hasCalls && scan.loopHeaders.isEmpty();
    return new MethodRootNode(translator.language(), translator.jvm(), translated, isTrivial);
  }

  private BasicBlock newBlock(int bci, List<Kind> stack) {
    BasicBlock block = new BasicBlock(blocks.size(), bci, stack);
    blocks.add(block);
    return block;
  }

  private BasicBlock blockAt(int bci, List<Kind> stack) {
    BasicBlock block = blocksByBci[bci];
    if (block == null) {
      blocksByBci[bci] = block = newBlock(bci, stack);
    } else if (!block.entryStack.equals(stack)) {
      throw new IllegalArgumentException("Inconsistent operand stack at " + bci);
    }
    return block;
  }

  /** Records a way from one block to another, and returns the other's index. */
  private int edge(BasicBlock from, int bci, List<Kind> stack) {
    BasicBlock to = blockAt(bci, stack);
    from.successors.add(to);
    return to.index;
  }

  private void translate(BasicBlock block) {
    for (ExceptionHandler handler : scan.handlers) {
      if (handler.start() <= block.bci && block.bci < handler.end()) {
        BasicBlock target = blockAt(handler.target(), List.of(Kind.REFERENCE));
        PoolReference catchType = new PoolReference(method, block.bci, handler.catchType());
        block.handlerBlocks.add(target);
        block.handlers.add(
            new HandlerNode(catchType, layout.stackEntry(0, Kind.REFERENCE), target.index));
      }
    }
    OperandStack stack = new OperandStack(layout, block);
    int bci = block.bci;
    while (translateInstruction(stack, block, bci)) {
      bci = code.next(bci);
      if (scan.blockStarts.get(bci)) {
        block.exit = new JumpNode(edge(block, bci, stack.passOn(0)));
        return;
      }
    }
    block.exit = translateExit(stack, block, bci);
  }

  private boolean translateInstruction(OperandStack stack, BasicBlock block, int bci) {
    if (start != null && !start.repeats() && block.index == 1) {
      members.resumeCall(stack, bci);
      return true;
    }
    stack.watcher = bci == watchedBci ? state -> watched = state : null;
    return instructions.translate(stack, block, bci);
  }

  private ExitNode translateExit(OperandStack stack, BasicBlock block, int bci) {
    Opcode opcode = code.opcodeAt(bci);
    return switch (opcode) {
      case GOTO, GOTO_W -> new JumpNode(edge(block, code.target(bci), stack.passOn(0)));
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

  private ExitNode translateBranch(OperandStack stack, BasicBlock block, int bci, Opcode opcode) {
    BranchNode.Test test =
        switch (opcode) {
          case IFEQ, IF_ICMPEQ -> BranchNode.Test.EQUAL;
          case IFNE, IF_ICMPNE -> BranchNode.Test.NOT_EQUAL;
          case IFLT, IF_ICMPLT -> BranchNode.Test.LESS;
          case IFGE, IF_ICMPGE -> BranchNode.Test.GREATER_OR_EQUAL;
          case IFGT, IF_ICMPGT -> BranchNode.Test.GREATER;
          case IFLE, IF_ICMPLE -> BranchNode.Test.LESS_OR_EQUAL;
          case IFNULL, IF_ACMPEQ -> BranchNode.Test.SAME;
          default -> BranchNode.Test.NOT_SAME;
        };
    Kind kind =
        test == BranchNode.Test.SAME || test == BranchNode.Test.NOT_SAME
            ? Kind.REFERENCE
            : Kind.INT;
    boolean isBinary = opcode.name().startsWith("IF_");
    List<Kind> passed = stack.passOn(isBinary ? 2 : 1);
    ExpressionNode right = isBinary ? stack.pop(kind) : null;
    ExpressionNode left = stack.pop(kind);
    int notTaken = edge(block, code.next(bci), passed);
    return new BranchNode(test, left, right, edge(block, code.target(bci), passed), notTaken);
  }

  private ExitNode translateSwitch(OperandStack stack, BasicBlock block, int bci) {
    List<Kind> passed = stack.passOn(1);
    int[] keys = new int[code.caseCount(bci)];
    int[] targets = new int[keys.length + 1];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = code.caseKey(bci, i);
      targets[i] = edge(block, code.caseTarget(bci, i), passed);
    }
    targets[keys.length] = edge(block, code.defaultTarget(bci), passed);
    return new SwitchNode(stack.pop(Kind.INT), keys, targets);
  }

  /** A return address is the index of the instruction to go on with. */
  private ExitNode jumpToSubroutine(OperandStack stack, BasicBlock block, int bci) {
    stack.pushPure(ConstantNode.ofInt(code.next(bci)));
    return new JumpNode(edge(block, code.target(bci), stack.passOn(0)));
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
      targets[i] = edge(block, keys[Math.min(i, keys.length - 1)], passed);
    }
    locals.load(stack, code.local(bci), Kind.INT);
    return new SwitchNode(stack.pop(Kind.INT), keys, targets);
  }
}
