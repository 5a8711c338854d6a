package dev.granita.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.GuestNode;
import dev.granita.base.PoolReference;
import dev.granita.model.GuestException;
import dev.granita.model.Instruction;
import org.jspecify.annotations.Nullable;

/** An entry of the exception table, for one block that it covers. */
public final class HandlerNode extends GuestNode implements Instruction {
  final int target;
  private final PoolReference catchType;
  private final int exceptionSlot;
  @CompilationFinal private @Nullable Class<?> type;
  @CompilationFinal private boolean hasCaught;

  /** Index 0 of the constant pool catches everything. */
  public HandlerNode(PoolReference catchType, int exceptionSlot, int target) {
    this.catchType = catchType;
    this.exceptionSlot = exceptionSlot;
    this.target = target;
  }

  @Override
  public int bci() {
    return catchType.bci();
  }

  /** If this handler is for the exception, puts it where the handler's block expects it. */
  boolean tryCatch(VirtualFrame frame, GuestException exception) {
    Class<?> known = type;
    if (known == null) {
      beginResolving();
      known = resolve();
      endResolving();
    }
    if (!known.isInstance(exception.throwable())) {
      return false;
    }
    if (!hasCaught) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      hasCaught = true;
    }
    frame.setObjectStatic(exceptionSlot, exception.throwable());
    return true;
  }

  @TruffleBoundary
  private Class<?> resolve() {
    type = catchType.index() == 0 ? Object.class : catchType.resolveClass().hostClass();
    return type;
  }
}
