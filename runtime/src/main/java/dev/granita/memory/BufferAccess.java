package dev.granita.memory;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import java.lang.ref.Reference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A handle's access to a primitive in a {@code ByteBuffer}. It refuses a buffer that was made from
 * a memory segment, because only the JDK can check that segment's scope.
 */
public final class BufferAccess extends Access {
  private final Slot array;
  private final Slot isReadOnly;
  private final Slot address;
  private final Slot limit;
  private final Slot segment;
  private final ElementAccess onHeap;
  private final OffHeapAccess offHeap;

  public BufferAccess(MemoryOperation operation, InstanceClass byteBuffer, OffHeap memory) {
    super(operation);
    InstanceClass buffer = Objects.requireNonNull(byteBuffer.superclass());
    array = byteBuffer.slot("hb");
    isReadOnly = byteBuffer.slot("isReadOnly");
    address = buffer.slot("address");
    limit = buffer.slot("limit");
    segment = buffer.slot("segment");
    onHeap = new ElementAccess(operation, byte[].class);
    offHeap = new OffHeapAccess(operation, memory);
  }

  @Override
  public boolean accepts(@Nullable Object buffer, long index, @Nullable Object value) {
    int bytes = operation.kind().bytes();
    return array.isIn(buffer)
        && segment.getObject(buffer) == null
        && !(operation.writes() && isReadOnly.getBoolean(buffer))
        && index >= 0
        && index <= limit.getInt(buffer) - bytes
        && (operation.isPlain()
            || (array.getObject(buffer) == null
                && ((address.getLong(buffer) + index) & (bytes - 1)) == 0));
  }

  @Override
  public @Nullable Object perform(
      @Nullable Object buffer, long index, @Nullable Object expected, @Nullable Object value) {
    Object bytes = array.getObject(buffer);
    long offset = address.getLong(buffer) + index;
    if (bytes == null) {
      try {
        return offHeap.perform(null, offset, expected, value);
      } finally {
        // The buffer's cleaner frees the memory.
        Reference.reachabilityFence(buffer);
      }
    } else if (!onHeap.accepts(bytes, offset, value)) {
      // Only a guest that has written the buffer's fields gets here.
      CompilerDirectives.transferToInterpreter();
      throw refusal(bytes, offset);
    }
    return onHeap.perform(bytes, offset, expected, value);
  }
}
