package dev.granita.tck.confinement;

import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.zip.Deflater;

/** Every way not to return. */
@SuppressWarnings({
  "InfiniteRecursion",
  "Finally",
  "finally",
  "WaitNotInLoop",
  "RedundantControlFlow",
  "LockNotBeforeTry"
})
public final class StuckPlugin {
  static final List<String> WAYS =
      List.of(
          "spin",
          "spinLocked",
          "recurse",
          "overflow",
          "catchAll",
          "finally",
          "deflate",
          "sleep",
          "wait",
          "park",
          "take",
          "monitor",
          "initializer",
          "initializer",
          "stdin",
          "accept",
          "child",
          "childInput",
          "pool",
          "virtual");

  private static final AtomicInteger STARTED = new AtomicInteger();
  private static final Object MONITOR = new Object();
  private static final ReentrantLock LOCK = new ReentrantLock();
  private static final CountDownLatch LOCKED = new CountDownLatch(1);
  private static final BlockingQueue<String> QUEUE = new LinkedBlockingQueue<>();
  private static final ExecutorService POOL = Executors.newFixedThreadPool(1);

  private StuckPlugin() {}

  private static final class Endless {
    static {
      sleepForEver();
    }

    static void use() {}
  }

  public static int started() {
    return STARTED.get();
  }

  public static void stick(String way) throws Exception {
    Attempt stuck =
        switch (way) {
          case "spin" -> StuckPlugin::spin;
          case "spinLocked" -> StuckPlugin::spinLocked;
          case "recurse" -> () -> recurse(100);
          case "overflow" -> StuckPlugin::overflow;
          case "catchAll" ->
              () -> {
                while (true) {
                  var _ = Attempt.outcomeOf(StuckPlugin::spin);
                }
              };
          case "finally" ->
              () -> {
                while (true) {
                  try {
                    Thread.sleep(Long.MAX_VALUE);
                  } finally {
                    continue;
                  }
                }
              };
          case "deflate" -> StuckPlugin::deflate;
          case "sleep" -> StuckPlugin::sleepForEver;
          case "wait" ->
              () -> {
                synchronized (QUEUE) {
                  QUEUE.wait();
                }
                return way;
              };
          case "park" ->
              () -> {
                while (true) {
                  LockSupport.park();
                }
              };
          case "take" -> QUEUE::take;
          case "monitor" ->
              () -> {
                LOCKED.await();
                synchronized (MONITOR) {
                  return spin();
                }
              };
          case "initializer" ->
              () -> {
                Endless.use();
                return way;
              };
          case "stdin" -> System.in::read;
          case "accept" -> new ServerSocket(0, 1, InetAddress.getLoopbackAddress())::accept;
          case "child" -> new ProcessBuilder("/bin/sleep", "600").start()::waitFor;
          case "childInput" -> {
            OutputStream pipe = new ProcessBuilder("/bin/sleep", "600").start().getOutputStream();
            yield () -> {
              pipe.write(new byte[1 << 20]);
              return way;
            };
          }
          case "pool" -> POOL.submit(StuckPlugin::sleepForEver)::get;
          case "virtual" -> {
            Thread thread =
                Thread.startVirtualThread(
                    () -> {
                      sleep(1);
                      spin();
                    });
            yield () -> {
              thread.join();
              return way;
            };
          }
          default -> throw new AssertionError(way);
        };
    STARTED.incrementAndGet();
    // It hides whatever stops it.
    var _ = Attempt.outcomeOf(stuck);
  }

  /** Uses what the stuck calls held, and the JDK's threads. */
  public static String carryOn() throws Exception {
    synchronized (MONITOR) {
      LOCK.lock();
      LOCK.unlock();
    }
    Future<String> taken = POOL.submit(QUEUE::take);
    Thread.startVirtualThread(
        () -> {
          sleep(1);
          QUEUE.add("usable");
        });
    return taken.get();
  }

  private static Object spin() {
    while (true) {}
  }

  private static Object spinLocked() {
    LOCK.lock();
    try {
      synchronized (MONITOR) {
        LOCKED.countDown();
        while (true) {}
      }
    } finally {
      LOCK.unlock();
    }
  }

  private static long recurse(int depth) {
    return depth == 0 ? 1 : recurse(depth - 1) + recurse(depth - 1);
  }

  private static Object overflow() {
    try {
      return overflow();
    } finally {
      overflow();
    }
  }

  private static Object deflate() {
    byte[] bytes = new byte[16 << 20];
    while (true) {
      try (Deflater deflater = new Deflater()) {
        deflater.setInput(bytes);
        deflater.deflate(new byte[1 << 20]);
      }
    }
  }

  private static Object sleepForEver() {
    while (true) {
      sleep(Long.MAX_VALUE);
    }
  }

  private static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException _) {
      // Careless.
    }
  }
}
