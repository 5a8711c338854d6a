package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Kind;
import dev.granita.model.Instruction;
import org.jspecify.annotations.Nullable;

/** An {@code ldc} whose constant needs resolving. After that, it is a constant in compiled code. */
public final class PoolConstantNode extends BoxedExpressionNode implements Instruction {
  private record Resolved(@Nullable Object value) {}

  private final PoolReference reference;
  @CompilationFinal private @Nullable Resolved resolved;

  public PoolConstantNode(Kind kind, PoolReference reference) {
    super(kind);
    this.reference = reference;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    Resolved known = resolved;
    if (known == null) {
      beginResolving();
      known = resolve();
      endResolving();
    }
    return known.value;
  }

  @TruffleBoundary
  private Resolved resolve() {
    resolved = new Resolved(reference.pool().constantAt(reference.index()));
    return resolved;
  }
}
