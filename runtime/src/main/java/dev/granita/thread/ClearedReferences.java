package dev.granita.thread;

import dev.granita.model.GuestObject;
import dev.granita.model.Linker;
import java.lang.ref.ReferenceQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The references of one context that the host's collector has cleared, and the work of the JDK's
 * Reference Handler thread: to put each on its queue.
 */
public final class ClearedReferences implements Chore {
  private final Queue<GuestObject> pending = new ConcurrentLinkedQueue<>();
  private final Linker linker;
  private final Runnable onWork;
  private @Nullable ReferenceWatcher watcher;
  private boolean isClosed;

  ClearedReferences(Linker linker, Runnable onWork) {
    this.linker = linker;
    this.onWork = onWork;
  }

  /** The queue for host references that are {@link ReferenceWatcher.Watched}. */
  public @Nullable ReferenceQueue<Object> hostQueue() {
    ReferenceWatcher known = watcher != null ? watcher : join();
    return known == null ? null : known.queue;
  }

  private synchronized @Nullable ReferenceWatcher join() {
    if (watcher == null && !isClosed) {
      watcher = ReferenceWatcher.acquire();
    }
    return watcher;
  }

  public void add(GuestObject reference) {
    pending.add(reference);
    onWork.run();
  }

  @Override
  public boolean isDue() {
    return !pending.isEmpty();
  }

  @Override
  public boolean step() {
    GuestObject reference = pending.poll();
    if (reference == null) {
      return true;
    }
    if (reference.guestClass().isBootClass("jdk/internal/ref/Cleaner")) {
      reference.guestClass().method("clean", "()V").invoke(reference);
    } else {
      linker
          .bootClass("java/lang/ref/Reference")
          .method("enqueueFromPending", "()V")
          .invoke(reference);
    }
    return true;
  }

  synchronized void close() {
    if (watcher != null && !isClosed) {
      ReferenceWatcher.release();
    }
    isClosed = true;
  }
}
