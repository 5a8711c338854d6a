package dev.granita.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/**
 * The host memory behind one context's blocks. Only the garbage collector returns it to the host,
 * which is safe but slow and late, so freed storage is kept for the next block of about its size. A
 * stale access then touches the same guest's memory, and nobody else's. The caller synchronizes.
 */
final class StoragePool {
  /** What {@code malloc} guarantees. */
  private static final long ALIGNMENT = 16;

  /** Small blocks cost the host this much anyway, in bookkeeping. */
  static final long SMALLEST = 64;

  private static final long MOST_KEPT = 32L << 20;
  private static final long MOST_DROPPED = 256L << 20;

  private final Map<Long, ArrayDeque<MemorySegment>> keptByCapacity = new HashMap<>();
  private long keptBytes;
  private long droppedBytes;

  /** Storage of at least {@code bytes}, with any contents. */
  MemorySegment take(long bytes) {
    long capacity = capacityFor(bytes);
    ArrayDeque<MemorySegment> kept = keptByCapacity.get(capacity);
    if (kept != null && !kept.isEmpty()) {
      keptBytes -= capacity;
      return kept.pop();
    }
    if (droppedBytes > MOST_DROPPED) {
      // Dropped storage puts no pressure on the heap, so the collector has no reason to run.
      droppedBytes = 0;
      System.gc();
    }
    return Arena.ofAuto().allocate(capacity, ALIGNMENT);
  }

  void giveBack(MemorySegment storage) {
    long capacity = storage.byteSize();
    if (capacity > MOST_KEPT) {
      droppedBytes += capacity;
      return;
    }
    if (keptBytes + capacity > MOST_KEPT) {
      // Start afresh, or sizes that are no longer asked for would fill the pool for good.
      dropAll();
    }
    ArrayDeque<MemorySegment> kept = keptByCapacity.get(capacity);
    if (kept == null) {
      kept = new ArrayDeque<>();
      keptByCapacity.put(capacity, kept);
    }
    kept.push(storage);
    keptBytes += capacity;
  }

  void dropAll() {
    keptByCapacity.clear();
    droppedBytes += keptBytes;
    keptBytes = 0;
  }

  /** Rounds up to one of eight sizes between two powers of two. */
  private static long capacityFor(long bytes) {
    long step = Math.max(SMALLEST, Long.highestOneBit(bytes) / 8);
    return Math.max(1, Math.ceilDiv(bytes, step)) * step;
  }
}
