package dev.granita.tck.confinement;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Leaves its tidying to the collector. Each method returns once that has happened. */
public final class LitteringPlugin {
  private static final CountDownLatch FINALIZED = new CountDownLatch(1);

  private LitteringPlugin() {}

  public static boolean queue() throws InterruptedException {
    ReferenceQueue<Object> queue = new ReferenceQueue<>();
    Reference<Object> reference = new WeakReference<>(new Object(), queue);
    System.gc();
    return queue.remove() == reference;
  }

  public static boolean weakMap() {
    Map<Object, String> map = new WeakHashMap<>();
    map.put(new Object(), "value");
    synchronized (map) {
      System.gc();
      while (!map.isEmpty()) {
        Thread.onSpinWait();
      }
    }
    return true;
  }

  public static boolean cleaner() throws InterruptedException {
    CountDownLatch cleaned = new CountDownLatch(1);
    Cleaner.create().register(new Object(), cleaned::countDown);
    System.gc();
    return cleaned.await(1, TimeUnit.HOURS);
  }

  public static boolean finalizer() throws InterruptedException {
    var _ =
        new Object() {
          @Override
          @SuppressWarnings({"removal", "Finalize"})
          protected void finalize() {
            FINALIZED.countDown();
          }
        }.hashCode();
    System.gc();
    return FINALIZED.await(1, TimeUnit.HOURS);
  }
}
