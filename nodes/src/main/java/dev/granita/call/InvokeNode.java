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
import dev.granita.thread.Freeze;
import java.lang.classfile.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * The five invoke instructions. When the call starts, all that lies beneath its operands on the
 * JVM's stack is constants and pure reads of slots, so the frame holds the method's whole state.
 */
public final class InvokeNode extends BoxedExpressionNode
    implements Instruction, InlineCaches.Site {
  private final InvokeLinker linker;
  private final Opcode opcode;
  private final PoolReference reference;
  private final boolean hasReceiver;

  /** Slots that held references only for the operands, and must not keep them during the call. */
  @CompilationFinal(dimensions = 1)
  private final int[] spentSlots;

  @Children private final ExpressionNode[] operands;
  @Child private @Nullable CalleeNode callee;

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
    this.spentSlots = spentSlots;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  @Override
  @ExplodeLoop
  protected @Nullable Object executeObject(VirtualFrame frame) {
    @Nullable Object[] arguments = new Object[operands.length + 1];
    arguments[0] = frame.getArguments()[0];
    for (int i = 0; i < operands.length; i++) {
      arguments[i + 1] = operands[i].asBoxed(frame);
    }
    for (int slot : spentSlots) {
      frame.clearObjectStatic(slot);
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
      return linked.call(arguments);
    } catch (Freeze freeze) {
      throw saveFrame(frame, freeze, bci(), arguments);
    }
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
