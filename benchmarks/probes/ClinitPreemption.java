import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Virtual threads that wait for another thread's class initialization must free their carriers. The
 * initializer here finishes only after one more virtual thread has run, so a JVM that pins the
 * waiters (HotSpot 25 does) prints "deadlock". The right output is "finished 256, interrupted 128".
 */
public class ClinitPreemption {
  static final CountDownLatch STARTED = new CountDownLatch(1);
  static final CountDownLatch RELEASED = new CountDownLatch(1);

  static class Gate {
    static int field;

    static {
      STARTED.countDown();
      try {
        RELEASED.await();
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }

    static void method() {}
  }

  static void touchGate(int bytecode) {
    switch (bytecode) {
      case 0 -> new Gate();
      case 1 -> Gate.method();
      case 2 -> Gate.field = 1;
      default -> Integer.signum(Gate.field);
    }
  }

  public static void main(String[] args) throws InterruptedException {
    Thread.ofPlatform().daemon().start(() -> touchGate(1));
    STARTED.await();

    var finished = new AtomicInteger();
    var interrupted = new AtomicInteger();
    List<Thread> waiters = new ArrayList<>();
    for (int i = 0; i < 256; i++) {
      int bytecode = i % 4;
      waiters.add(
          Thread.startVirtualThread(
              () -> {
                touchGate(bytecode);
                interrupted.addAndGet(Thread.currentThread().isInterrupted() ? 1 : 0);
                finished.incrementAndGet();
              }));
    }
    waiters.subList(0, 128).forEach(Thread::interrupt);
    Thread.sleep(1_000);

    Thread releaser = Thread.startVirtualThread(RELEASED::countDown);
    releaser.join(15_000);
    if (releaser.isAlive()) {
      System.out.println("deadlock");
      System.exit(1);
    }
    Probe.join(waiters.toArray(Thread[]::new));
    System.out.println("finished " + finished + ", interrupted " + interrupted);
  }
}
