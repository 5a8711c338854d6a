package dev.granita.translate;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.nodes.RootNode;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.Kind;
import dev.granita.control.BodyNode;
import dev.granita.control.BytecodePoint;
import dev.granita.control.HandlerNode;
import dev.granita.control.JumpNode;
import dev.granita.control.MethodCodeNode;
import dev.granita.control.ResumedBodyNode;
import dev.granita.control.SynchronizedBodyNode;
import dev.granita.control.UnbalancedBodyNode;
import dev.granita.model.GuestMethod;
import dev.granita.tool.Outline;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Translates the control flow of one method, block by block, as each is first reached. */
final class MethodTranslator {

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
  private final BlockGraph graph;
  private final ExitTranslator exits;
  private final @Nullable Outline outline;
  private final @Nullable EventTranslator events;

  private int watchedBci = -1;
  private OperandStack.@Nullable State watched;

  /** Translates from the method's beginning, or from {@code start} for a thawed frame. */
  MethodTranslator(Translator translator, GuestMethod method, @Nullable Resumption start) {
    this(translator, method, start, null);
  }

  /** With an outline, this is a translation for tools: it reports its events there. */
  MethodTranslator(
      Translator translator,
      GuestMethod method,
      @Nullable Resumption start,
      @Nullable Outline outline) {
    CodeAttribute attribute = (CodeAttribute) method.model().code().orElseThrow();
    this.translator = translator;
    this.method = method;
    this.start = start;
    code = new Bytecode(attribute);
    scan = new CodeScan(code, method.handlers());
    locked = LockBalance.lockedInstructions(code, scan);
    hasBalancedLocks = locked != null;
    locals = new Locals(method, layout, scan, start != null || outline != null);
    members = new MemberTranslator(method, code, translator.linker());
    instructions =
        new InstructionTranslator(
            method, code, locals, members, translator.jvm().monitors(), hasBalancedLocks);
    graph = new BlockGraph(method, code.length());
    exits = new ExitTranslator(method, code, graph, locals, hasBalancedLocks);
    this.outline = outline;
    events =
        outline == null ? null : new EventTranslator(outline, code, scan, layout, locals, members);
    exits.skipsBlocks = outline == null;
  }

  Locals locals() {
    return locals;
  }

  RootNode toRoot() {
    return newRoot(toCode());
  }

  MethodCodeNode toCode() {
    translateBlocks();
    BodyNode body = graph.toBody(layout, scan.loopHeaders);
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
    BasicBlock first = graph.blocks.get(1);
    List<BytecodePoint.Local> live = layout.localsIn(first.live);
    locals.copyThawed(graph.blocks.getFirst(), live, at.stack());
    boolean isTailCall = !at.repeats() && first.handlers.isEmpty() && returnsResultOf(at.bci());
    CallTarget target =
        newRoot(newCode(new ResumedBodyNode(graph.toBody(layout, scan.loopHeaders))))
            .getCallTarget();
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

  /** Translates for tools from a point that a plain translation has made. */
  MethodCodeNode toCodeFrom(BytecodePoint point) {
    translateBlocks();
    locals.copyThawed(graph.blocks.getFirst(), point.locals(), point.stack());
    Objects.requireNonNull(events).begin(graph.blocks.getFirst(), point);
    return newCode(graph.toBody(layout, scan.loopHeaders));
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
    boolean needsPrologue = start != null || events != null || scan.blockStarts.get(0);
    BasicBlock entry = needsPrologue ? graph.newBlock(-1, List.of()) : graph.blockAt(0, List.of());
    if (start == null) {
      locals.copyParameters(entry);
      if (events != null) {
        events.begin(entry, null);
      }
      entry.exit = needsPrologue ? new JumpNode(graph.edge(entry, 0, List.of())) : null;
    } else if (start.repeats()) {
      scan.blockStarts.set(start.bci());
      entry.exit = new JumpNode(graph.edge(entry, start.bci(), start.stack()));
    } else {
      scan.blockStarts.set(code.next(start.bci()));
      entry.exit = new JumpNode(graph.newBlock(start.bci(), start.stack()).index);
    }
    for (int i = needsPrologue ? 1 : 0; i < graph.blocks.size(); i++) {
      translate(graph.blocks.get(i));
    }
    // A debugger shows dead variables too.
    if (events == null) {
      BasicBlock.analyzeLiveness(graph.blocks);
      for (int i = 1; i < graph.blocks.size(); i++) {
        graph.blocks.get(i).clearAtReturn(layout);
      }
    }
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
        !scan.hasCalls,
        new ResumePoints.Savers(translator, method, start, outline));
  }

  private RootNode newRoot(MethodCodeNode translated) {
    return translator.tools().newRoot(translated, start != null);
  }

  private void translate(BasicBlock block) {
    OperandStack stack = new OperandStack(layout, block);
    if (block.unusableOperands > 0) {
      stack.dropLowest(block.unusableOperands);
      block.exit = new JumpNode(graph.edge(block, block.bci, stack.passOn(0)));
      return;
    }
    for (ExceptionHandler handler : scan.handlers) {
      if (handler.start() <= block.bci && block.bci < handler.end()) {
        BasicBlock target = graph.blockAt(handler.target(), List.of(Kind.REFERENCE));
        PoolReference catchType = new PoolReference(method, block.bci, handler.catchType());
        block.handlerBlocks.add(target);
        block.handlers.add(
            new HandlerNode(catchType, layout.stackEntry(0, Kind.REFERENCE), target.index));
      }
    }
    int bci = block.bci;
    while (translateInstruction(stack, block, bci)) {
      bci = code.next(bci);
      if (scan.blockStarts.get(bci)) {
        block.exit = exits.goTo(stack, block, bci);
        return;
      }
    }
    block.exit = exits.translate(stack, block, bci);
  }

  private boolean translateInstruction(OperandStack stack, BasicBlock block, int bci) {
    if (start != null && !start.repeats() && block.index == 1) {
      members.resumeCall(stack, bci);
    } else {
      if (events != null) {
        events.before(stack, bci);
      }
      stack.watcher = bci == watchedBci ? state -> watched = state : null;
      if (!instructions.translate(stack, block, bci)) {
        return false;
      }
    }
    if (events != null) {
      events.after(stack, block, bci);
    }
    return true;
  }
}
