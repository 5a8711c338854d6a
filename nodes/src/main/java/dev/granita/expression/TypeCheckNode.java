package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Kind;
import dev.granita.link.Whereabouts;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.Instruction;
import dev.granita.model.Throw;
import org.jspecify.annotations.Nullable;

/** {@code instanceof}, an int, and {@code checkcast}, a reference. Both are the host's own test. */
public final class TypeCheckNode extends ExpressionNode implements Instruction {
  private final PoolReference reference;
  @Child private ExpressionNode operand;
  @CompilationFinal private @Nullable Class<?> type;

  public TypeCheckNode(Kind kind, PoolReference reference, ExpressionNode operand) {
    super(kind);
    this.reference = reference;
    this.operand = operand;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  @Override
  protected int executeInt(VirtualFrame frame) {
    Object object = operand.asObject(frame);
    return object != null && type().isInstance(object) ? 1 : 0;
  }

  @Override
  protected @Nullable Object executeObject(VirtualFrame frame) {
    Object object = operand.asObject(frame);
    if (object != null && !type().isInstance(object)) {
      enterSlowPath();
      throw castFailure(object);
    }
    return object;
  }

  /** As on HotSpot, null does not resolve the class. */
  private Class<?> type() {
    Class<?> known = type;
    if (known == null) {
      beginResolving();
      known = resolve();
      endResolving();
    }
    return known;
  }

  @TruffleBoundary
  private GuestException castFailure(Object object) {
    GuestClass from = jvm().classes().classOf(object);
    GuestClass to = reference.resolveClass();
    return Throw.of(
        "java/lang/ClassCastException",
        "class " + from + " cannot be cast to class " + to + " (" + Whereabouts.of(from, to) + ")");
  }

  @TruffleBoundary
  private Class<?> resolve() {
    type = reference.resolveClass().hostClass();
    return type;
  }
}
