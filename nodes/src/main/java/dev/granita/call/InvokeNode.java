package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Kind;
import dev.granita.expression.BoxedExpressionNode;
import dev.granita.expression.ExpressionNode;
import dev.granita.link.InlineCaches;
import dev.granita.model.Instruction;
import dev.granita.thread.CallRecord;
import dev.granita.thread.CallRecorder;
import dev.granita.thread.CallRecords;
import dev.granita.thread.Freeze;
import dev.granita.thread.StackFrame;
import java.lang.classfile.Opcode;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The five invoke instructions. When the call starts, all that lies beneath its operands on the
 * JVM's stack is constants and pure reads of slots, so the frame holds the method's whole state.
 */
public final class InvokeNode extends BoxedExpressionNode
    implements Instruction, InlineCaches.Site, CallRecorder.Site {
  private final InvokeLinker linker;
  private final Opcode opcode;
  private final PoolReference reference;
  private final boolean hasReceiver;

  /** Slots that held references only for the operands, and must not keep them during the call. */
  @CompilationFinal(dimensions = 1)
  private final int @Nullable [] spentSlots;

  @Children private final ExpressionNode[] operands;
  @Child private @Nullable CalleeNode callee;
  @CompilationFinal private boolean isRecorded;
  private @Nullable CallRecorder recorder;

  public InvokeNode(
      Kind result,
      InvokeLinker linker,
      Opcode opcode,
      PoolReference reference,
      ExpressionNode[] operands,
      int[] spentSlots) {
    super(result);
    this.linker = linker;
    this.opcode = opcode;
    this.reference = reference;
    this.hasReceiver = opcode != Opcode.INVOKESTATIC && opcode != Opcode.INVOKEDYNAMIC;
    this.operands = operands;
    this.spentSlots = spentSlots.length == 0 ? null : spentSlots;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  // These two repeat their supers so that the host binds their call, in place of dispatching it.

  @Override
  protected int executeInt(VirtualFrame frame) {
    return (Integer) Objects.requireNonNull(executeObject(frame));
  }

  @Override
  public void execute(VirtualFrame frame) {
    executeObject(frame);
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    @Nullable Object[] arguments = evaluateOperands(frame);
    if (spentSlots != null) {
      clear(frame, spentSlots);
    }
    try {
      CalleeNode linked = callee;
      if (linked == null) {
        beginResolving();
        linked = link();
        endResolving();
      }
      if (hasReceiver) {
        nonNull(arguments[1]);
      }
      if (isRecorded) {
        return callRecorded(frame, linked, arguments);
      }
      return linked instanceof VirtualCalleeNode virtual
          ? virtual.call(arguments)
          : linked.call(arguments);
    } catch (Freeze freeze) {
      throw saveFrame(frame, freeze, bci(), arguments);
    }
  }

  /** The host fills an array of a known length without clearing it, and with no write barrier. */
  @ExplodeLoop
  private @Nullable Object[] evaluateOperands(VirtualFrame frame) {
    ExpressionNode[] all = operands;
    if (all.length == 0) {
      return new Object[] {frame.getArguments()[0]};
    }
    Object first = all[0].asBoxed(frame);
    if (all.length == 1) {
      return new Object[] {frame.getArguments()[0], first};
    }
    Object second = all[1].asBoxed(frame);
    if (all.length == 2) {
      return new Object[] {frame.getArguments()[0], first, second};
    }
    @Nullable Object[] arguments = new Object[all.length + 1];
    arguments[0] = frame.getArguments()[0];
    arguments[1] = first;
    arguments[2] = second;
    for (int i = 2; i < all.length; i++) {
      arguments[i + 1] = all[i].asBoxed(frame);
    }
    return arguments;
  }

  @ExplodeLoop
  private static void clear(VirtualFrame frame, int[] slots) {
    for (int slot : slots) {
      frame.clearObjectStatic(slot);
    }
  }

  private @Nullable Object callRecorded(
      VirtualFrame frame, CalleeNode linked, @Nullable Object[] arguments) {
    CallRecords records = carrier(frame).callRecords;
    CallRecord outer =
        records.begin(Objects.requireNonNull(recorder), frame.getArguments(), arguments);
    try {
      return linked.call(arguments);
    } finally {
      records.end(outer);
    }
  }

  @Override
  public synchronized CallRecorder recorder() {
    if (recorder == null) {
      recorder = new CallRecorder(this, new StackFrame(reference.method(), bci()));
    }
    return recorder;
  }

  @Override
  public void setRecorded(boolean recorded) {
    VarHandle.storeStoreFence();
    isRecorded = recorded;
    reportReplace(this, this, "stack traces changed in number");
  }

  @TruffleBoundary
  private CalleeNode link() {
    CalleeNode linked = insert(linker.link(opcode, reference));
    callee = linked;
    return linked;
  }

  @Override
  public void relink() {
    callee = null;
    reportReplace(this, this, "a cached class may be unloaded");
  }
}
