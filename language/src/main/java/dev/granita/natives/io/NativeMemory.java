package dev.granita.natives.io;

import dev.granita.memory.BadAddressException;
import dev.granita.memory.OffHeap;
import dev.granita.model.Throw;
import dev.granita.vm.Jvm;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.function.Supplier;

/**
 * The off-heap memory that a native is given by address. A bad address is the guest's {@code
 * InternalError}, as a fault in a mapping is on HotSpot.
 */
public final class NativeMemory {
  private final OffHeap memory;

  public NativeMemory(Jvm jvm) {
    memory = jvm.offHeap();
  }

  public ByteBuffer source(long address, long length) {
    return segment(address, length).asByteBuffer();
  }

  public ByteBuffer target(long address, int length) {
    return checked(() -> memory.writableSlice(address, length)).asByteBuffer();
  }

  public MemorySegment segment(long address, long length) {
    return checked(() -> memory.slice(address, length));
  }

  /** The bytes of a C string, without the zero that ends it. */
  public byte[] stringAt(long address) {
    return checked(
        () -> {
          MemorySegment rest = memory.sliceToEnd(address);
          for (long length = 0; length < rest.byteSize(); length++) {
            if (rest.get(ValueLayout.JAVA_BYTE, length) == 0) {
              return rest.asSlice(0, length).toArray(ValueLayout.JAVA_BYTE);
            }
          }
          throw new BadAddressException(address, rest.byteSize() + 1);
        });
  }

  private static <T> T checked(Supplier<T> access) {
    try {
      return access.get();
    } catch (BadAddressException e) {
      throw Throw.internalError(String.valueOf(e.getMessage()));
    }
  }
}
