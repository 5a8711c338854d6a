package dev.granita.memory;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.model.ValueObject;
import org.jspecify.annotations.Nullable;

/**
 * One operation on one sort of place: a given field, the elements of a given array class, or
 * off-heap memory. It checks a guest's base and offset, and turns them into the host's. A call site
 * keeps those that it has needed, and their fields fold. For a {@code VarHandle}, the base and the
 * offset are its coordinates: an object, and an index.
 */
public abstract sealed class Access
    permits FieldAccess,
        ElementAccess,
        ValueAccess,
        CovariantAccess,
        OffHeapAccess,
        SlotAccess,
        IndexedAccess,
        BufferAccess {
  final MemoryOperation operation;

  Access(MemoryOperation operation) {
    this.operation = operation;
  }

  /** The access that {@linkplain #accepts accepts} the operands, or null if they are bad. */
  @TruffleBoundary
  public static @Nullable Access find(
      MemoryOperation operation,
      OffHeap offHeap,
      @Nullable Object base,
      long offset,
      @Nullable Object value) {
    Access access;
    if (base == null) {
      access = operation.kind() == Kind.REFERENCE ? null : new OffHeapAccess(operation, offHeap);
    } else {
      access = within(operation, base, offset);
    }
    return access != null && access.accepts(base, offset, value) ? access : null;
  }

  private static @Nullable Access within(MemoryOperation operation, Object base, long offset) {
    if (base instanceof GuestObject object) {
      return FieldAccess.of(operation, object, offset);
    }
    return operation.kind() == Kind.REFERENCE && base instanceof ValueObject[]
        ? ValueElementAccess.byOffset(operation, base.getClass())
        : ElementAccess.of(operation, base.getClass());
  }

  /** The guest's exception for operands that {@link #find} has no access for. */
  @TruffleBoundary
  public static GuestException refusal(
      MemoryOperation operation, @Nullable Object base, long offset, @Nullable Object value) {
    GuestException objection =
        base != null
                && within(operation, base, offset) instanceof ValueAccess access
                && access.reaches(base, offset)
            ? access.objection(value)
            : null;
    return objection != null ? objection : refusal(base, offset);
  }

  /** The guest's error for an access that would have crashed or corrupted HotSpot. */
  @TruffleBoundary
  public static GuestException refusal(@Nullable Object base, long offset) {
    String place =
        base == null
            ? "address 0x" + Long.toHexString(offset)
            : "offset "
                + offset
                + " of "
                + (base instanceof GuestObject object ? object.guestClass() : "an array");
    return Throw.internalError("bad unsafe memory access at " + place);
  }

  /** Whether the operands name a variable of this sort that the operation suits. */
  public abstract boolean accepts(@Nullable Object base, long offset, @Nullable Object value);

  /** Does the operation. The caller must have seen this access accept the same operands. */
  public abstract @Nullable Object perform(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value);
}
