package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Kind;
import dev.granita.model.Allocation;
import dev.granita.model.ArrayClass;
import dev.granita.model.Instruction;
import org.jspecify.annotations.Nullable;

/** {@code multianewarray}. */
public final class NewMultiArrayNode extends ExpressionNode implements Instruction {
  private final PoolReference reference;
  @Children private final ExpressionNode[] lengths;
  @CompilationFinal private @Nullable ArrayClass type;

  public NewMultiArrayNode(PoolReference reference, ExpressionNode[] lengths) {
    super(Kind.REFERENCE);
    this.reference = reference;
    this.lengths = lengths;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  @Override
  @ExplodeLoop
  protected Object executeObject(VirtualFrame frame) {
    int[] counts = new int[lengths.length];
    for (int i = 0; i < lengths.length; i++) {
      counts[i] = lengths[i].asInt(frame);
    }
    ArrayClass known = type;
    if (known == null) {
      beginResolving();
      known = resolve();
      endResolving();
    }
    carrier(frame).site = this;
    return Allocation.newArrays(known, counts);
  }

  @TruffleBoundary
  private ArrayClass resolve() {
    type = (ArrayClass) reference.resolveClass();
    return type;
  }
}
