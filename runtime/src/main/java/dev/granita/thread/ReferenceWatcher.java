package dev.granita.thread;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.model.Execution;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The one host thread that all open contexts share. It tells them of the references that the
 * collector has cleared, runs no guest code, and ends with the last of them.
 */
public final class ReferenceWatcher {
  private static final long PATIENCE_MILLIS = 200;

  private static @Nullable ReferenceWatcher shared;
  private static int users;

  final ReferenceQueue<Object> queue = new ReferenceQueue<>();
  private final Thread thread = new Thread(null, this::watch, "granita-references", 0, false);

  /** A host reference on the watcher's queue. */
  public interface Watched {
    void onCleared();
  }

  private static final class Marker extends WeakReference<Object> implements Watched {
    final CountDownLatch seen = new CountDownLatch(1);

    Marker(@Nullable ReferenceQueue<Object> queue) {
      super(new Object(), queue);
    }

    @Override
    public void onCleared() {
      seen.countDown();
    }
  }

  private ReferenceWatcher() {}

  static synchronized ReferenceWatcher acquire() {
    if (shared == null) {
      ReferenceWatcher first = new ReferenceWatcher();
      first.thread.setDaemon(true);
      first.thread.setContextClassLoader(null);
      first.thread.start();
      shared = first;
    }
    users++;
    return shared;
  }

  static synchronized void release() {
    if (--users == 0) {
      Thread last = Objects.requireNonNull(shared).thread;
      shared = null;
      HostThreads.stop(last);
    }
  }

  /** Runs the host's collector, and waits a little for what it cleared to reach the contexts. */
  public static void collect(@Nullable ReferenceQueue<Object> queue, Runnable collector) {
    Marker marker = new Marker(queue);
    collector.run();
    if (marker.refersTo(null)) { // If not, the host ignores such requests.
      TruffleSafepoint.setBlockedThreadInterruptible(
          Execution.current().site,
          awaited -> {
            // The others come in no particular order, so some may follow the marker.
            if (awaited.seen.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
              Thread.sleep(2);
            }
          },
          marker);
    }
  }

  private void watch() {
    while (true) {
      try {
        ((Watched) queue.remove()).onCleared();
      } catch (InterruptedException _) {
        return;
      } catch (OutOfMemoryError | RuntimeException _) {
        // One reference is lost, which is better than all later ones of every context.
      }
    }
  }
}
