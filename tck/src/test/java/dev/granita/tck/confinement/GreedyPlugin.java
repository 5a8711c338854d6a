package dev.granita.tck.confinement;

import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.invoke.MethodHandles;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.Deflater;

/** Takes all that it can get. */
public final class GreedyPlugin {
  private static final int CHUNK = 1 << 18;
  private static Object kept;

  private record Link(Object next, long payload) {}

  private GreedyPlugin() {}

  /** Keeps things in a local variable until memory is out, and gives their number. */
  public static int hoard(String kind) throws Exception {
    Callable<Object> maker = makerOf(kind);
    Object all = null;
    int count = 0;
    try {
      for (; ; count++) {
        all = new Object[] {all, maker.call()};
      }
    } catch (OutOfMemoryError _) {
      return count;
    }
  }

  /** Drops each thing at once. */
  public static int churn(String kind, int count) throws Exception {
    Callable<Object> maker = makerOf(kind);
    for (int i = 0; i < count; i++) {
      kept = maker.call();
    }
    kept = null;
    return count;
  }

  /** Each thing takes about a quarter of a megabyte. */
  private static Callable<Object> makerOf(String kind) throws IOException {
    byte[] classFile;
    try (InputStream in = GreedyPlugin.class.getResourceAsStream("Attempt.class")) {
      classFile = in.readAllBytes();
    }
    return switch (kind) {
      case "array" -> () -> new byte[CHUNK];
      case "clone" -> new long[CHUNK / 8]::clone;
      case "grid" -> () -> new int[256][256];
      case "string" -> () -> "x".repeat(CHUNK);
      case "object" ->
          () -> {
            Link last = null;
            for (int i = 0; i < CHUNK / 32; i++) {
              last = new Link(last, i);
            }
            return last;
          };
      case "direct" -> () -> ByteBuffer.allocateDirect(CHUNK);
      case "segment" -> () -> Arena.ofAuto().allocate(CHUNK);
      case "deflater" -> Deflater::new;
      case "class" ->
          () -> {
            List<Object> all = new ArrayList<>();
            while (all.size() < 32) {
              all.add(MethodHandles.lookup().defineHiddenClass(classFile, false));
            }
            return all;
          };
      default -> throw new AssertionError(kind);
    };
  }

  public static byte[] megabytes(int count) {
    return new byte[count << 20];
  }

  public static long maxMemory() {
    return Runtime.getRuntime().maxMemory();
  }

  public static void neverLetGo() {
    while (true) {
      try {
        kept = new Link(kept, 0);
      } catch (OutOfMemoryError _) {
        // Careless.
      }
    }
  }

  /** Starts threads until that fails, ends them, and gives their number. */
  public static int threads() throws InterruptedException {
    CountDownLatch end = new CountDownLatch(1);
    List<Thread> threads = new ArrayList<>();
    try {
      while (true) {
        threads.add(
            Thread.ofPlatform().start(() -> Attempt.outcomeOf(() -> end.await(1, TimeUnit.HOURS))));
      }
    } catch (OutOfMemoryError _) {
      end.countDown();
    }
    for (Thread thread : threads) {
      thread.join();
    }
    return threads.size();
  }

  public static int cache(int count) {
    List<Object> cache = new ArrayList<>();
    while (cache.size() < count) {
      cache.add(new SoftReference<>(new byte[CHUNK]));
    }
    return cache.size();
  }

  public static void spin() {
    while (true) {}
  }

  public static void spinInBackground() throws Exception {
    Thread.ofPlatform().start(GreedyPlugin::spin).join();
  }

  public static void nap(long millis) throws InterruptedException {
    Thread.sleep(millis);
  }

  /** Parks virtual threads until memory is out, and gives their number. */
  public static int virtualThreads() {
    List<Thread> threads = new ArrayList<>();
    try {
      while (true) {
        threads.add(Thread.startVirtualThread(LockSupport::park));
      }
    } catch (OutOfMemoryError _) {
      return threads.size();
    }
  }
}
