package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Kind;
import dev.granita.model.Instruction;
import dev.granita.model.Slot;
import org.jspecify.annotations.Nullable;

/** {@code getfield}. Once resolved, it compiles to a load, and a cast that usually folds. */
public final class GetFieldNode extends ExpressionNode implements Instruction {
  private final PoolReference reference;
  @Child private ExpressionNode holder;
  @CompilationFinal private @Nullable Slot slot;

  public GetFieldNode(Kind kind, PoolReference reference, ExpressionNode holder) {
    super(kind);
    this.reference = reference;
    this.holder = holder;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  private Slot slot() {
    Slot known = slot;
    if (known == null) {
      beginResolving();
      known = resolve();
      endResolving();
    }
    return known;
  }

  @TruffleBoundary
  private Slot resolve() {
    slot = reference.resolveField(false, false).slot();
    return slot;
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    Object object = holder.asObject(frame);
    return slot().getInt(nonNull(object));
  }

  @Override
  protected long executeLong(VirtualFrame frame) {
    Object object = holder.asObject(frame);
    return slot().getLong(nonNull(object));
  }

  @Override
  protected float executeFloat(VirtualFrame frame) {
    Object object = holder.asObject(frame);
    return slot().getFloat(nonNull(object));
  }

  @Override
  protected double executeDouble(VirtualFrame frame) {
    Object object = holder.asObject(frame);
    return slot().getDouble(nonNull(object));
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    Object object = holder.asObject(frame);
    return slot().getObject(nonNull(object));
  }
}
