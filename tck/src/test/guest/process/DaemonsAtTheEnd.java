package guest.process;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** A program ends when its last other thread does, whatever its daemon threads are doing. */
public class DaemonsAtTheEnd {
  public static void main(String[] args) throws InterruptedException {
    CountDownLatch started = new CountDownLatch(2);
    for (Runnable step : new Runnable[] {Thread::onSpinWait, LockSupport::park}) {
      Thread.ofPlatform()
          .daemon()
          .start(
              () -> {
                started.countDown();
                try {
                  while (true) {
                    step.run();
                  }
                } finally {
                  System.out.println("finally of a daemon");
                }
              });
    }
    started.await();
    System.out.println("end of main");
  }
}
