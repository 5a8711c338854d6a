package dev.granita.memory;

import com.oracle.truffle.api.CompilerDirectives;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** An access to a primitive at an off-heap address: there is no base, and the offset is all. */
final class OffHeapAccess extends Access {
  private final OffHeap offHeap;

  OffHeapAccess(MemoryOperation operation, OffHeap offHeap) {
    super(operation);
    this.offHeap = offHeap;
  }

  @Override
  public boolean accepts(@Nullable Object base, long offset, @Nullable Object value) {
    Block block = base == null ? blockAt(offset) : null;
    return block != null && operation.allowsHostOffset(block.hostAddress(offset));
  }

  @Override
  public @Nullable Object perform(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    Block block = blockAt(offset);
    if (block == null || !operation.allowsHostOffset(block.hostAddress(offset))) {
      // Another thread has freed the block since it was accepted.
      CompilerDirectives.transferToInterpreter();
      throw refusal(null, offset);
    }
    try {
      return operation.apply(null, block.hostAddress(offset), expected, value);
    } finally {
      Reference.reachabilityFence(block);
    }
  }

  private @Nullable Block blockAt(long address) {
    return offHeap.blockAt(address, operation.kind().bytes(), operation.writes());
  }
}
