package guest.process;

/** {@code System.exit} runs the hooks but no {@code finally}, whatever other threads are doing. */
public class ExitFromAThread {
  public static void main(String[] args) throws InterruptedException {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    new Thread(
            () -> {
              try {
                System.exit(259);
              } finally {
                System.out.println("finally of the exiting thread");
              }
            })
        .start();
    try {
      Thread.currentThread().join();
    } finally {
      System.out.println("finally of main");
    }
  }
}
