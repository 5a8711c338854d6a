package dev.granita.natives.misc;

import dev.granita.classfile.Kind;
import dev.granita.memory.Access;
import dev.granita.memory.BadAddressException;
import dev.granita.memory.ByteRange;
import dev.granita.memory.OffHeap;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import org.jspecify.annotations.Nullable;

/** Off-heap allocation, and the bulk operations. */
@Natives("jdk/internal/misc/Unsafe")
final class UnsafeMemoryNatives {

  private final OffHeap offHeap;

  UnsafeMemoryNatives(Jvm jvm) {
    offHeap = jvm.offHeap();
  }

  @Native
  long allocateMemory0(Object unsafe, long bytes) {
    return offHeap.allocate(bytes);
  }

  @Native
  long reallocateMemory0(Object unsafe, long address, long bytes) {
    try {
      return offHeap.reallocate(address, bytes);
    } catch (BadAddressException _) {
      throw Access.refusal(null, address);
    }
  }

  @Native
  void freeMemory0(Object unsafe, long address) {
    try {
      offHeap.free(address);
    } catch (BadAddressException _) {
      throw Access.refusal(null, address);
    }
  }

  @Native
  void setMemory0(Object unsafe, @Nullable Object base, long offset, long bytes, byte value) {
    ByteRange.at(offHeap, base, offset, bytes, true).fill(value);
  }

  @Native
  void copyMemory0(
      Object unsafe,
      @Nullable Object from,
      long fromOffset,
      @Nullable Object to,
      long toOffset,
      long bytes) {
    ByteRange.at(offHeap, to, toOffset, bytes, true)
        .copyFrom(ByteRange.at(offHeap, from, fromOffset, bytes, false));
  }

  @Native
  void copySwapMemory0(
      Object unsafe,
      @Nullable Object from,
      long fromOffset,
      @Nullable Object to,
      long toOffset,
      long bytes,
      long elementBytes) {
    copyMemory0(unsafe, from, fromOffset, to, toOffset, bytes);
    Kind element = elementBytes == 2 ? Kind.SHORT : elementBytes == 4 ? Kind.INT : Kind.LONG;
    ByteRange.at(offHeap, to, toOffset, bytes, true).swapBytes(element);
  }
}
