package dev.granita.thread;

import dev.granita.memory.Quota;
import dev.granita.model.Throw;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Bounds the platform threads that a guest has running, the JDK's system threads apart. */
final class ThreadLimit {
  /** What a thread counts for in a quota: about what the host touches of its stack. */
  private static final long THREAD_BYTES = 128 << 10;

  private final long most;
  private final @Nullable Quota memory;
  private final AtomicInteger running = new AtomicInteger();

  ThreadLimit(long most, @Nullable Quota memory) {
    this.most = most;
    this.memory = memory;
  }

  /** All threads count for the same in a quota, so none may ask for a larger stack. */
  boolean allowsLargeStacks() {
    return memory == null;
  }

  /** Takes the room for one more thread, and returns what gives it back. */
  Runnable takeRoom() {
    boolean isTooMany = running.incrementAndGet() > most;
    boolean fits = false;
    try {
      // Reserving may wait for the collector, and an interrupt of the context ends that wait.
      fits = !isTooMany && (memory == null || memory.tryReserve(THREAD_BYTES));
    } finally {
      if (!fits) {
        running.decrementAndGet();
      }
    }
    if (!fits) {
      throw Throw.of(
          "java/lang/OutOfMemoryError",
          "unable to create native thread: granita."
              + (isTooMany ? "MaxThreads is " + most : "MaxHeap is reached"));
    }
    return this::giveRoomBack;
  }

  private void giveRoomBack() {
    running.decrementAndGet();
    if (memory != null) {
      memory.release(THREAD_BYTES);
    }
  }
}
