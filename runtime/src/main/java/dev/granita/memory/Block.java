package dev.granita.memory;

import java.lang.foreign.MemorySegment;

/**
 * One allocation or file mapping in an {@link OffHeap}. Its host memory stays valid for as long as
 * this object is reachable, even if the guest frees it, so no race can crash the host.
 */
public final class Block {
  /** The host memory, which may be longer than the block. */
  final MemorySegment storage;

  final long size;
  final boolean writable;
  final boolean mapped;
  private final long hostBase;

  Block(MemorySegment storage, long size, boolean mapped) {
    this.storage = storage;
    this.size = size;
    this.writable = !storage.isReadOnly();
    this.mapped = mapped;
    this.hostBase = storage.address();
  }

  /**
   * Translates a guest address for which {@link OffHeap#blockAt} gave this block. Follow the access
   * with {@link java.lang.ref.Reference#reachabilityFence} on the block.
   */
  public long hostAddress(long address) {
    return hostBase + OffHeap.offsetOf(address);
  }
}
