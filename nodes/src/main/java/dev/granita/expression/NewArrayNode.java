package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Kind;
import dev.granita.model.Allocation;
import dev.granita.model.AllocationMeter;
import dev.granita.model.ArrayLayout;
import dev.granita.model.GuestClass;
import dev.granita.model.Instruction;
import dev.granita.model.Throw;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code newarray}, and {@code anewarray}, which has a reference to its component class. */
public final class NewArrayNode extends ExpressionNode implements Instruction {
  private final int bci;
  private final @Nullable PoolReference reference;
  @Child private ExpressionNode length;
  @CompilationFinal private @Nullable Class<?> component;
  @CompilationFinal private @Nullable AllocationMeter meter;
  @CompilationFinal private @Nullable ArrayLayout flat;

  public NewArrayNode(Kind element, int bci, ExpressionNode length) {
    this(bci, null, length);
    this.component = element.hostClass();
  }

  public NewArrayNode(int bci, @Nullable PoolReference reference, ExpressionNode length) {
    super(Kind.REFERENCE);
    this.bci = bci;
    this.reference = reference;
    this.length = length;
  }

  @Override
  public int bci() {
    return bci;
  }

  @Override
  protected Object executeObject(VirtualFrame frame) {
    int count = length.asInt(frame);
    Class<?> known = component;
    if (known == null) {
      beginResolving();
      known = resolve();
      endResolving();
    }
    if (count < 0) {
      enterSlowPath();
      throw Throw.negativeArraySize(count);
    }
    if (meter == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      meter = jvm().classes().allocationMeter();
    }
    try {
      if (flat != null) {
        enterSlowPath();
        return flat.newArray(count);
      }
      return Allocation.newArray(meter, known, count);
    } catch (OutOfMemoryError e) {
      enterSlowPath();
      throw carrier(frame).exhausted(e);
    }
  }

  @TruffleBoundary
  private Class<?> resolve() {
    GuestClass type = Objects.requireNonNull(reference).resolveClass();
    flat = ArrayLayout.ofNew(type);
    VarHandle.storeStoreFence();
    component = type.hostClass();
    return component;
  }
}
