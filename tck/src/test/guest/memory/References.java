package guest.memory;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import java.lang.ref.Cleaner;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Reference objects, their queues and cleaners. */
public class References {
  /** Collects until the reference is queued. A VM that never queues it runs into the time-out. */
  static Reference<?> awaitQueued(ReferenceQueue<?> queue) throws InterruptedException {
    Reference<?> queued;
    do {
      System.gc();
      queued = queue.remove(50);
    } while (queued == null);
    return queued;
  }

  public static void main(String[] args) {
    ReferenceQueue<Object> queue = new ReferenceQueue<>();
    Object held = new Object();
    once(
        "held",
        () -> {
          var weak = new WeakReference<>(held, queue);
          var soft = new SoftReference<>(held, queue);
          var phantom = new PhantomReference<>(held, queue);
          System.gc();
          return all(
              weak.get() == held,
              soft.get() == held,
              phantom.get(),
              phantom.refersTo(held),
              weak.refersTo(null),
              queue.poll());
        });
    repeat(
        "cleared",
        () -> {
          var weak = new WeakReference<>(held);
          boolean before = weak.get() == held;
          weak.clear();
          return all(before, weak.get(), weak.refersTo(null));
        });
    once(
        "queued by hand",
        () -> {
          var soft = new SoftReference<>(held, queue);
          return all(soft.enqueue(), soft.enqueue(), soft.get(), queue.poll() == soft);
        });
    once(
        "weak",
        () -> {
          var weak = new WeakReference<>(new int[100], queue);
          return all(awaitQueued(queue) == weak, weak.get());
        });
    once(
        "phantom",
        () -> {
          var phantom = new PhantomReference<>(new StringBuilder(), queue);
          return all(awaitQueued(queue) == phantom, phantom.refersTo(null));
        });
    once(
        "weak keys",
        () -> {
          Map<Object, String> map = new WeakHashMap<>(Map.of(held, "kept"));
          map.put(new Object(), "lost");
          while (map.size() > 1) {
            System.gc();
            Thread.sleep(10);
          }
          return map.get(held);
        });
    once(
        "cleaner",
        () -> {
          CountDownLatch cleaned = new CountDownLatch(1);
          Cleaner.create().register(new Object(), cleaned::countDown);
          do {
            System.gc();
          } while (!cleaned.await(50, TimeUnit.MILLISECONDS));
          return cleaned.getCount();
        });
    Reference.reachabilityFence(held);
  }
}
