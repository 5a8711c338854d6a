package dev.granita.memory;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One context's off-heap memory: a table of checked blocks, with a quota.
 *
 * <p>A guest address is a block's number in the high bits and an offset in the low ones. So every
 * block looks page-aligned, address arithmetic works inside a block, and no guest value can name
 * memory outside the table. Block 0 does not exist, which makes 0 the null pointer.
 */
public final class OffHeap implements AutoCloseable {
  private static final int OFFSET_BITS = 40;
  private static final long LARGEST_BLOCK = (1L << OFFSET_BITS) - 1;
  private static final int MOST_BLOCKS = 1 << (Long.SIZE - 1 - OFFSET_BITS);

  /** The host has only so many mappings, so each counts for this much, whatever its size. */
  private static final long MAPPING_BYTES = 64 << 10;

  private final @Nullable Quota quota;
  private final StoragePool pool = new StoragePool();

  /**
   * Read without a lock. A thread that learnt of an address without a race also sees its block, and
   * any other sees null or some whole block, whose fields are final.
   */
  private @Nullable Block[] blocks = new Block[64];

  private int[] freedNumbers = new int[64];
  private int freedCount;
  private int nextNumber = 1;
  private long usedBytes;
  private boolean closed;

  public OffHeap(@Nullable Quota quota) {
    this.quota = quota;
  }

  /** Counts memory that has no address, such as zlib's, if the quota has room for it. */
  public boolean tryReserve(long bytes) {
    return quota == null || quota.tryReserve(bytes);
  }

  public void release(long bytes) {
    if (quota != null) {
      quota.release(bytes);
    }
  }

  /**
   * The block that holds all of an access, or null if the access is bad. Made for compiled code.
   */
  public @Nullable Block blockAt(long address, long bytes, boolean write) {
    Block block = blockHolding(address, bytes);
    return block == null || (write && !block.writable) ? null : block;
  }

  private @Nullable Block blockHolding(long address, long bytes) {
    @Nullable Block[] table = blocks;
    int number = numberOf(address);
    if (number >= table.length) {
      return null;
    }
    Block block = table[number];
    return block != null && bytes >= 0 && bytes <= block.size - offsetOf(address) ? block : null;
  }

  /**
   * A view of guest memory, which keeps that memory valid. It is read-only if the block is. An
   * empty range is good at any address, as it is for {@code memcpy}.
   */
  @TruffleBoundary
  public MemorySegment slice(long address, long bytes) {
    if (bytes == 0) {
      // Not the null segment: zlib refuses a null pointer, even with no length.
      return MemorySegment.ofArray(new byte[0]);
    }
    Block block = blockHolding(address, bytes);
    if (block == null) {
      throw new BadAddressException(address, bytes);
    }
    return block.storage.asSlice(offsetOf(address), bytes);
  }

  /** As {@link #slice}, for a caller that will write: a read-only block is a bad address. */
  @TruffleBoundary
  public MemorySegment writableSlice(long address, long bytes) {
    MemorySegment slice = slice(address, bytes);
    if (slice.isReadOnly()) {
      throw new BadAddressException(address, bytes);
    }
    return slice;
  }

  /** The memory from an address to the end of its block, for data such as C strings. */
  @TruffleBoundary
  public MemorySegment sliceToEnd(long address) {
    Block block = blockHolding(address, 1);
    if (block == null) {
      throw new BadAddressException(address, 1);
    }
    return block.storage.asSlice(offsetOf(address), block.size - offsetOf(address));
  }

  /** A new block with any contents, or 0 if the quota or the host has no room for it. */
  @TruffleBoundary
  public long allocate(long bytes) {
    // The quota may run cleaners, which free blocks, so it is asked outside the lock.
    if (bytes < 0 || !tryReserve(chargeFor(bytes))) {
      return 0;
    }
    long address = take(bytes);
    release(address == 0 ? chargeFor(bytes) : 0);
    return address;
  }

  private synchronized long take(long bytes) {
    if (!hasRoomFor(bytes)) {
      return 0;
    }
    MemorySegment storage;
    try {
      storage = pool.take(bytes);
    } catch (OutOfMemoryError e) {
      return 0;
    }
    usedBytes += chargeFor(bytes);
    return add(new Block(storage, bytes, false));
  }

  /** As C's {@code realloc}: if the result is 0, the old block is still there. */
  @TruffleBoundary
  public long reallocate(long address, long bytes) {
    if (address == 0) {
      return allocate(bytes);
    }
    long kept = Math.min(blockStartingAt(address).size, bytes);
    long moved = allocate(bytes);
    if (moved != 0) {
      slice(moved, kept).copyFrom(slice(address, kept));
      free(address);
    }
    return moved;
  }

  /**
   * Gives a file mapping an address, or 0 if the table or the quota is full. {@link #free} removes
   * it.
   *
   * @param segment memory that only the garbage collector releases; if read-only, so is the block
   */
  @TruffleBoundary
  public long map(MemorySegment segment) {
    if (!segment.isNative()) {
      throw new IllegalArgumentException("a heap segment has no address");
    }
    if (!tryReserve(MAPPING_BYTES)) {
      return 0;
    }
    synchronized (this) {
      if (hasRoomFor(segment.byteSize())) {
        return add(new Block(segment, segment.byteSize(), true));
      }
    }
    release(MAPPING_BYTES);
    return 0;
  }

  /** Frees an allocation or removes a mapping. Freeing 0 does nothing. */
  @TruffleBoundary
  public synchronized void free(long address) {
    if (address == 0) {
      return;
    }
    Block block = blockStartingAt(address);
    blocks[numberOf(address)] = null;
    if (freedCount == freedNumbers.length) {
      freedNumbers = Arrays.copyOf(freedNumbers, freedCount * 2);
    }
    freedNumbers[freedCount++] = numberOf(address);
    release(block.mapped ? MAPPING_BYTES : chargeFor(block.size));
    if (!block.mapped) {
      usedBytes -= chargeFor(block.size);
      pool.giveBack(block.storage);
    }
  }

  /** What the allocated blocks take. */
  public synchronized long usedBytes() {
    return usedBytes;
  }

  /** Makes every address bad, and every later allocation fail. */
  @Override
  public synchronized void close() {
    closed = true;
    blocks = new Block[0];
    usedBytes = 0;
    pool.dropAll();
  }

  private boolean hasRoomFor(long bytes) {
    return !closed && bytes <= LARGEST_BLOCK && (freedCount > 0 || nextNumber < MOST_BLOCKS);
  }

  private long add(Block block) {
    int number = freedCount > 0 ? freedNumbers[--freedCount] : nextNumber++;
    if (number == blocks.length) {
      @Nullable Block[] grown = Arrays.copyOf(blocks, number * 2);
      // Readers of older blocks take no lock, and must not see the table before its contents.
      VarHandle.storeStoreFence();
      blocks = grown;
    }
    blocks[number] = block;
    return (long) number << OFFSET_BITS;
  }

  private Block blockStartingAt(long address) {
    Block block = blockHolding(address, 0);
    if (block == null || offsetOf(address) != 0) {
      throw new BadAddressException(address, 0);
    }
    return block;
  }

  private static long chargeFor(long bytes) {
    return Math.max(bytes, StoragePool.SMALLEST);
  }

  private static int numberOf(long address) {
    return (int) (address >>> OFFSET_BITS);
  }

  static long offsetOf(long address) {
    return address & LARGEST_BLOCK;
  }
}
