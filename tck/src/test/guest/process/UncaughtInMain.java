package guest.process;

import static guest.support.Cases.attempt;

/** An exception that ends main is printed and sets the status, and other threads go on. */
public class UncaughtInMain {
  public static void main(String[] args) {
    Thread main = Thread.currentThread();
    System.setErr(System.out);
    new Thread(() -> attempt("outliving main", main::join)).start();
    try {
      System.out.println(args[0]);
    } catch (RuntimeException e) {
      throw new IllegalStateException("wrapped", e);
    }
  }
}
