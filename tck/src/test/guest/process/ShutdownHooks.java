package guest.process;

import static guest.support.Cases.attempt;

/** The VM waits for threads that are not daemons, then runs the hooks, then abandons the rest. */
public class ShutdownHooks {
  private static volatile long spins;

  public static void main(String[] args) {
    Thread main = Thread.currentThread();
    Thread removed = new Thread(() -> System.out.println("a removed hook ran"));
    Runtime.getRuntime().addShutdownHook(removed);
    Runtime.getRuntime().removeShutdownHook(removed);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    attempt(
                        "adding a hook from a hook",
                        () -> Runtime.getRuntime().addShutdownHook(removed))));
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              try {
                Thread.sleep(Long.MAX_VALUE);
              } catch (Throwable thrown) {
                System.out.println("a daemon saw the end");
              }
            });
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              while (true) {
                spins++;
              }
            });
    new Thread(() -> attempt("outliving main", main::join)).start();
  }
}
