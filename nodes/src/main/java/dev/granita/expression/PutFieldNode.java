package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.InitializationGuardNode;
import dev.granita.base.PoolReference;
import dev.granita.base.StatementNode;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestField;
import dev.granita.model.Instruction;
import dev.granita.model.Slot;
import dev.granita.model.ValueSlot;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** {@code putfield}, and {@code putstatic}, which has no holder. */
public final class PutFieldNode extends StatementNode implements Instruction {
  private final PoolReference reference;
  private final Kind kind;
  @Child private @Nullable ExpressionNode holder;
  @Child private ExpressionNode value;
  @Child private @Nullable InitializationGuardNode guard;
  @CompilationFinal private volatile @Nullable Slot slot;

  public PutFieldNode(
      PoolReference reference, @Nullable ExpressionNode holder, ExpressionNode value) {
    this.reference = reference;
    this.kind = value.kind();
    this.holder = holder;
    this.value = value;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  @Override
  public void execute(VirtualFrame frame) {
    Object object = holder == null ? null : holder.asObject(frame);
    if (kind == Kind.REFERENCE) {
      Object stored = value.asObject(frame);
      try {
        Slot target = slotIn(frame, object);
        if (stored == null && target.isNullRestricted()) {
          enterSlowPath();
          throw ((ValueSlot) target).refuseNull();
        }
        target.setObject(object, stored);
      } catch (Freeze freeze) {
        throw saveFrame(frame, freeze, bci(), stored);
      }
    } else if (kind == Kind.INT) {
      int stored = value.asInt(frame);
      try {
        slotIn(frame, object).setInt(object, stored);
      } catch (Freeze freeze) {
        throw saveFrame(frame, freeze, bci(), stored);
      }
    } else if (kind == Kind.LONG) {
      long stored = value.asLong(frame);
      try {
        slotIn(frame, object).setLong(object, stored);
      } catch (Freeze freeze) {
        throw saveFrame(frame, freeze, bci(), stored);
      }
    } else if (kind == Kind.DOUBLE) {
      double stored = value.asDouble(frame);
      try {
        slotIn(frame, object).setDouble(object, stored);
      } catch (Freeze freeze) {
        throw saveFrame(frame, freeze, bci(), stored);
      }
    } else {
      float stored = value.asFloat(frame);
      try {
        slotIn(frame, object).setFloat(object, stored);
      } catch (Freeze freeze) {
        throw saveFrame(frame, freeze, bci(), stored);
      }
    }
  }

  private Slot slotIn(VirtualFrame frame, @Nullable Object object) {
    Slot known = slot;
    if (known == null) {
      beginResolving();
      known = resolve();
      endResolving();
    }
    if (holder != null) {
      nonNull(object);
    } else if (guard != null) {
      guard.check(carrier(frame));
    }
    return known;
  }

  @TruffleBoundary
  private Slot resolve() {
    GuestField field = reference.resolveField(holder == null, true);
    if (holder == null) {
      guard = insert(InitializationGuardNode.initialize(field.owner()));
    }
    slot = field.slot();
    return slot;
  }
}
