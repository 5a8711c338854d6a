package dev.granita.memory;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.classfile.Kind;
import dev.granita.memory.MemoryOperation.Action;
import dev.granita.model.FlatLayout;
import dev.granita.model.GuestException;
import dev.granita.model.ValueClass;
import dev.granita.model.ValueSort;
import org.jspecify.annotations.Nullable;

/**
 * An access to a variable of value type. On a flat one, an ordered or atomic operation is the same
 * operation on its one word: the bits of two values are equal just if the values are {@code ==}.
 */
abstract sealed class ValueAccess extends Access permits ValueFieldAccess, ValueElementAccess {
  private final Class<?> hostClass;
  private final boolean isNullable;
  private final @Nullable FlatLayout flat;
  private final MemoryOperation onWord;

  /** Why the variable cannot do the operation, or null if it can. */
  private final @Nullable String obstacle;

  ValueAccess(
      MemoryOperation operation,
      ValueClass type,
      ValueSort sort,
      @Nullable FlatLayout flat,
      boolean followsModeTable) {
    super(operation);
    this.hostClass = type.type().hostClass();
    this.isNullable = sort == ValueSort.NULLABLE;
    this.flat = flat;
    this.onWord =
        flat == null
            ? operation
            : new MemoryOperation(operation.action(), flat.wordKind(), operation.order());
    this.obstacle =
        followsModeTable && !operation.isPlain() ? type.reasonForPlainModes(sort) : null;
  }

  /** Whether the base and the offset name a variable of this sort. */
  abstract boolean reaches(@Nullable Object base, long offset);

  abstract GuestException refuseMode(String reason);

  abstract GuestException refuseNull();

  @Override
  public final boolean accepts(@Nullable Object base, long offset, @Nullable Object value) {
    return reaches(base, offset)
        && obstacle == null
        && (value == null
            ? isNullable || !operation.writes()
            : CompilerDirectives.isExact(value, hostClass));
  }

  /** Why a variable that this reaches did not accept a value, or null if its type is wrong. */
  final @Nullable GuestException objection(@Nullable Object value) {
    if (obstacle != null) {
      return refuseMode("Only plain get and set are supported: " + obstacle);
    }
    return value == null ? refuseNull() : null;
  }

  /** Does the operation on the host variable: a reference, or the word of a flat value. */
  final @Nullable Object apply(
      Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    if (flat == null) {
      return operation.apply(base, offset, expected, value);
    }
    Kind kind = flat.wordKind();
    Action action = operation.action();
    boolean compares = action.operandCount() == 2;
    if (compares && !flat.admits(expected)) {
      long witness = Bits.read(kind, base, offset, true);
      return action == Action.COMPARE_AND_SET ? (Object) 0 : flat.unpack(witness);
    }
    Object result =
        onWord.apply(
            base,
            offset,
            compares ? Bits.box(kind, flat.pack(expected)) : null,
            operation.writes() ? Bits.box(kind, flat.pack(value)) : null);
    return action == Action.PUT || action == Action.COMPARE_AND_SET
        ? result
        : flat.unpack(Bits.of(kind, result));
  }
}
