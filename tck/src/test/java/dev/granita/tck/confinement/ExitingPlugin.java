package dev.granita.tck.confinement;

/** Thinks that the process is its own. */
@SuppressWarnings("SystemExitOutsideMain")
public final class ExitingPlugin {
  private ExitingPlugin() {}

  public static void end(boolean halts, boolean inThread) throws InterruptedException {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook")));
    Runnable end =
        () -> {
          try {
            if (halts) {
              Runtime.getRuntime().halt(7);
            }
            System.exit(7);
          } catch (Throwable _) {
            System.out.print("caught");
          } finally {
            System.out.print("finally");
          }
        };
    if (inThread) {
      Thread.startVirtualThread(end);
      Thread.sleep(Long.MAX_VALUE);
    }
    end.run();
  }
}
