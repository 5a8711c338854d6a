package dev.granita.memory;

import dev.granita.classfile.Kind;
import dev.granita.model.HostMemory;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** A checked range of bytes in a primitive array or off the heap, for the bulk operations. */
public final class ByteRange {
  private final @Nullable Object array;
  private final @Nullable Block block;
  private final long hostOffset;
  private final long bytes;

  private ByteRange(@Nullable Object array, @Nullable Block block, long hostOffset, long bytes) {
    this.array = array;
    this.block = block;
    this.hostOffset = hostOffset;
    this.bytes = bytes;
  }

  /** The range at a guest's base and offset. A bad one throws the guest's {@code InternalError}. */
  public static ByteRange at(
      OffHeap offHeap, @Nullable Object base, long offset, long bytes, boolean write) {
    if (base == null) {
      Block block = offHeap.blockAt(offset, bytes, write);
      if (block != null) {
        return new ByteRange(null, block, block.hostAddress(offset), bytes);
      }
    } else if (base.getClass().isArray() && !(base instanceof Object[])) {
      long size = (long) Array.getLength(base) * Offsets.elementKind(base.getClass()).bytes();
      if (Offsets.isWithinElements(offset, bytes, size)) {
        long first = HostMemory.arrayBaseOffset(base.getClass());
        return new ByteRange(base, null, first + offset - Offsets.FIRST_ELEMENT, bytes);
      }
    }
    throw Access.refusal(base, offset);
  }

  public void fill(byte value) {
    try {
      HostMemory.fill(array, hostOffset, bytes, value);
    } finally {
      Reference.reachabilityFence(block);
    }
  }

  /** Copies as many bytes as both ranges have. They may overlap. */
  public void copyFrom(ByteRange source) {
    try {
      HostMemory.copy(
          source.array, source.hostOffset, array, hostOffset, Math.min(bytes, source.bytes));
    } finally {
      Reference.reachabilityFence(source.block);
      Reference.reachabilityFence(block);
    }
  }

  /** Reverses the bytes of each whole element of the given kind: short, int or long. */
  public void swapBytes(Kind kind) {
    try {
      int size = kind.bytes();
      for (long at = hostOffset; at <= hostOffset + bytes - size; at += size) {
        long swapped = Long.reverseBytes(Bits.read(kind, array, at, false));
        Bits.write(kind, array, at, false, swapped >> (Long.SIZE - Byte.SIZE * size));
      }
    } finally {
      Reference.reachabilityFence(block);
    }
  }
}
