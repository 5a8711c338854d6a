package dev.granita.expression;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.granita.base.InitializationGuardNode;
import dev.granita.base.PoolReference;
import dev.granita.classfile.Kind;
import dev.granita.model.Allocation;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import dev.granita.model.Instruction;
import dev.granita.model.Mirror;
import dev.granita.model.Throw;
import dev.granita.thread.Freeze;
import org.jspecify.annotations.Nullable;

/** {@code new}. It compiles to a host allocation, which escape analysis can remove. */
public final class NewNode extends ExpressionNode implements Instruction {
  private final PoolReference reference;
  @Child private @Nullable InitializationGuardNode guard;
  @CompilationFinal private volatile @Nullable Mirror mirror;

  public NewNode(PoolReference reference) {
    super(Kind.REFERENCE);
    this.reference = reference;
  }

  @Override
  public int bci() {
    return reference.bci();
  }

  @Override
  protected Object executeObject(VirtualFrame frame) {
    Mirror known = mirror;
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
    return Allocation.newInstance(known);
  }

  @TruffleBoundary
  private Mirror resolve() {
    GuestClass named = reference.resolveClass();
    if (!(named instanceof InstanceClass type) || type.isAbstract()) {
      throw Throw.of("java/lang/InstantiationError", named.javaName());
    }
    guard = insert(InitializationGuardNode.initialize(type));
    mirror = type.mirror();
    return mirror;
  }
}
