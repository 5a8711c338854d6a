package dev.granita.call;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.base.GuestNode;
import dev.granita.classfile.Kind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs what a call site is bound to. The arguments are the carrier, the receiver if there is one,
 * and the parameters. Integers smaller than a long are boxed as {@code Integer}, in the result too.
 */
public abstract class CalleeNode extends GuestNode {
  public abstract @Nullable Object call(@Nullable Object[] arguments);

  /** Whether this node itself, apart from its children, may call a call target or loop. */
  public boolean mayCallOut() {
    return true;
  }

  /**
   * Comes before the ways to a result of the given kind merge. Graal removes the box of a merged
   * primitive only if it has seen each way make that box.
   */
  public static @Nullable Object reboxed(Kind kind, @Nullable Object result) {
    if (CompilerDirectives.inInterpreter() || kind == Kind.REFERENCE || kind == Kind.VOID) {
      return result;
    }
    Objects.requireNonNull(result);
    if (kind == Kind.LONG) {
      return (long) (Long) result;
    } else if (kind == Kind.DOUBLE) {
      return (double) (Double) result;
    } else if (kind == Kind.FLOAT) {
      return (float) (Float) result;
    }
    return (int) (Integer) result;
  }

  /** A longer or shorter copy, which escape analysis removes if the call is inlined. */
  protected static @Nullable Object[] resize(@Nullable Object[] arguments, int length) {
    @Nullable Object[] resized = new Object[length];
    System.arraycopy(arguments, 0, resized, 0, Math.min(length, arguments.length));
    return resized;
  }
}
