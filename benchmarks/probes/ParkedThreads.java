import java.util.concurrent.locks.LockSupport;

/** Heap bytes that a parked virtual thread keeps alive. */
public class ParkedThreads {
  private static final int COUNT = 200_000;

  public static void main(String[] args) throws InterruptedException {
    Thread[] threads = new Thread[COUNT];
    long before = Footprint.used();
    for (int i = 0; i < COUNT; i++) {
      threads[i] = Thread.startVirtualThread(() -> LockSupport.park());
    }
    for (Thread thread : threads) {
      while (thread.getState() != Thread.State.WAITING) {
        Thread.sleep(1);
      }
    }
    Probe.report("footprint.parked", (double) (Footprint.used() - before) / COUNT, "bytes");
    java.lang.ref.Reference.reachabilityFence(threads);
  }
}
