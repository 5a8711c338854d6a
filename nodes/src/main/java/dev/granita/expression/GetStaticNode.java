package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.InitializationGuardNode;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestField;
import dev.granita.model.Instruction;
import dev.granita.model.Slot;
import dev.granita.thread.Freeze;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code getstatic}. A final or {@code @Stable} field becomes a constant of compiled code once its
 * class is initialized and, if it is stable, once it has a value.
 */
public final class GetStaticNode extends ExpressionNode implements Instruction {
  private final PoolReference reference;
  @Child private @Nullable InitializationGuardNode guard;
  @CompilationFinal private volatile @Nullable Slot slot;
  @CompilationFinal private @Nullable Constant constant;

  /** The field, while it may yet become a constant. */
  private @Nullable GuestField foldable;

  private record Constant(@Nullable Object value) {
    Object boxed() {
      return Objects.requireNonNull(value);
    }
  }

  public GetStaticNode(Kind kind, PoolReference reference) {
    super(kind);
    this.reference = reference;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  private Slot slot(VirtualFrame frame) {
    Slot known = slot;
    try {
      if (known == null) {
        beginResolving();
        known = resolve();
        endResolving();
      }
      if (guard != null) {
        guard.check(carrier(frame));
      }
    } catch (Freeze freeze) {
      throw saveFrame(frame, freeze, bci());
    }
    if (CompilerDirectives.inInterpreter() && foldable != null) {
      tryFolding();
    }
    return known;
  }

  @TruffleBoundary
  private Slot resolve() {
    GuestField field = reference.resolveField(true, false);
    guard = insert(InitializationGuardNode.initialize(field.owner()));
    foldable = field.isFoldable() || field.isStable() ? field : null;
    slot = field.slot();
    return slot;
  }

  /** Code compiled before this reads the field, which is right too, so nothing is invalidated. */
  private void tryFolding() {
    GuestField field = foldable;
    if (field != null && field.owner().initialization().isComplete()) {
      Object value = field.slot().get(null);
      if (field.isFoldable()
          || !(value == null || (value instanceof Number number && number.doubleValue() == 0))) {
        constant = new Constant(value);
        foldable = null;
      }
    }
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    Constant known = constant;
    return known != null ? (int) known.boxed() : slot(frame).getInt(null);
  }

  @Override
  protected long executeLong(VirtualFrame frame) {
    Constant known = constant;
    return known != null ? (long) known.boxed() : slot(frame).getLong(null);
  }

  @Override
  protected float executeFloat(VirtualFrame frame) {
    Constant known = constant;
    return known != null ? (float) known.boxed() : slot(frame).getFloat(null);
  }

  @Override
  protected double executeDouble(VirtualFrame frame) {
    Constant known = constant;
    return known != null ? (double) known.boxed() : slot(frame).getDouble(null);
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    Constant known = constant;
    return known != null ? known.value : slot(frame).getObject(null);
  }
}
