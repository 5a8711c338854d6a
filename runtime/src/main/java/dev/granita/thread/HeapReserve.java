package dev.granita.thread;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Heap that is given up when the rest is full. Catching an error takes memory here, to load the
 * handler's class and to link its code, where HotSpot takes none from the heap.
 */
final class HeapReserve {
  private static final int BYTES = 2 << 20;
  private static final AtomicReference<byte @Nullable []> RESERVE = new AtomicReference<>();

  private HeapReserve() {}

  static void fill() {
    if (RESERVE.get() == null) {
      RESERVE.set(new byte[BYTES]);
    }
  }

  /** The reserve comes back after the first collection that leaves room for it. */
  static void release() {
    if (RESERVE.getAndSet(null) != null) {
      Thread.ofPlatform()
          .daemon()
          .name("granita-heap-reserve")
          .start(HeapReserve::refillWhenThereIsRoom);
    }
  }

  private static void refillWhenThereIsRoom() {
    ReferenceQueue<Object> collections = new ReferenceQueue<>();
    Runtime heap = Runtime.getRuntime();
    while (RESERVE.get() == null) {
      try {
        Reference<Object> bait = new WeakReference<>(new Object(), collections);
        if (collections.remove() == bait
            && heap.totalMemory() - heap.freeMemory() < heap.maxMemory() / 2) {
          fill();
        }
      } catch (OutOfMemoryError | InterruptedException _) {
        // The heap is still full, and a later collection may do better.
      }
    }
  }
}
