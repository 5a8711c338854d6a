package dev.granita.intrinsic;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.ExplodeLoop.LoopExplosionKind;
import dev.granita.call.InPlaceCalleeNode;
import dev.granita.memory.Access;
import dev.granita.memory.MemoryOperation;
import dev.granita.memory.OffHeap;
import dev.granita.model.GuestMethod;
import org.jspecify.annotations.Nullable;

/**
 * A get, put or atomic update through {@code Unsafe}. It caches the fields and array classes that
 * its call site reaches, so that compiled code is their checks and one memory operation.
 */
final class UnsafeAccessNode extends InPlaceCalleeNode {
  private static final int CACHE_LIMIT = 6;
  private static final int BASE = 2;
  private static final int OFFSET = 3;
  private static final int FIRST_OPERAND = 4;

  private record Entry(Access access, @Nullable Entry next, int depth) {}

  private final MemoryOperation operation;
  private final OffHeap offHeap;
  @CompilationFinal private @Nullable Entry cache;

  /** Set by a full cache or a bad access. From then on, a miss invalidates no code. */
  @CompilationFinal private boolean isGeneric;

  UnsafeAccessNode(GuestMethod method, MemoryOperation operation, OffHeap offHeap) {
    super(method);
    this.operation = operation;
    this.offHeap = offHeap;
  }

  @Override
  @ExplodeLoop(kind = LoopExplosionKind.FULL_EXPLODE_UNTIL_RETURN)
  public @Nullable Object call(@Nullable Object[] arguments) {
    int operands = operation.action().operandCount();
    Object base = arguments[BASE];
    long offset = longAt(arguments, OFFSET);
    Object expected = operands == 2 ? arguments[FIRST_OPERAND] : null;
    Object value = operands > 0 ? arguments[FIRST_OPERAND + operands - 1] : null;
    for (Entry entry = cache; entry != null; entry = entry.next) {
      if (entry.access.accepts(base, offset, value)) {
        return entry.access.perform(base, offset, expected, value);
      }
    }
    if (!isGeneric) {
      beginSpecializing();
      extendCache(Access.find(operation, offHeap, base, offset, value));
    }
    return performUncached(base, offset, expected, value);
  }

  private void extendCache(@Nullable Access access) {
    Entry first = cache;
    int depth = first == null ? 0 : first.depth;
    if (access == null || depth == CACHE_LIMIT) {
      isGeneric = true;
    } else {
      cache = new Entry(access, first, depth + 1);
    }
  }

  @TruffleBoundary
  private @Nullable Object performUncached(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    Access access = Access.find(operation, offHeap, base, offset, value);
    if (access == null) {
      enterSlowPath();
      throw Access.refusal(operation, base, offset, value);
    }
    return access.perform(base, offset, expected, value);
  }
}
