package guest.memory;

import java.lang.ref.WeakReference;

/** Locking keeps no object alive, and leaves nothing behind. {@code -Darrays=N} sets how many. */
public class ShortLivedLocks {
  private static int locked;

  static void lock(Object object) {
    synchronized (object) {
      locked++;
    }
  }

  static WeakReference<Object> waitedOn(Object object) throws InterruptedException {
    synchronized (object) {
      object.wait(1);
    }
    return new WeakReference<>(object);
  }

  public static void main(String[] args) throws InterruptedException {
    WeakReference<Object> array = waitedOn(new int[1]);
    WeakReference<Object> plain = waitedOn(new Object());
    System.gc();
    System.out.println("collected " + array.refersTo(null) + " " + plain.refersTo(null));
    locked = 0;
    for (int i = Integer.getInteger("arrays", 1000); i > 0; i--) {
      lock(new int[1]);
    }
    System.out.println("locked " + locked);
  }
}
