package shop;

import java.util.concurrent.locks.LockSupport;

/** Spends its time in one method, beneath a small one, on a platform and on a virtual thread. */
public class Busy {
  static long state;

  static void grind() {
    for (int i = 0; i < 200_000; i++) {
      state = state * 31 + i;
    }
  }

  static void relay() {
    grind();
  }

  static void spin(long millis) {
    LockSupport.parkNanos(1_000_000);
    long end = System.currentTimeMillis() + millis;
    while (System.currentTimeMillis() < end) {
      relay(); // spin
    }
  }

  static void shift() {
    spin(700);
  }

  public static void main(String[] arguments) throws InterruptedException {
    spin(700);
    Thread.startVirtualThread(Busy::shift).join();
  }
}
