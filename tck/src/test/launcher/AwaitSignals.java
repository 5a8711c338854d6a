import java.io.IOException;
import sun.misc.Signal;

/** Blocks on its input, which an exit must not wait for. */
public class AwaitSignals {
  public static void main(String[] arguments) throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    Signal.handle(
        new Signal("USR1"),
        _ -> {
          Thread current = Thread.currentThread();
          System.out.println(current.getName() + ", daemon: " + current.isDaemon());
        });
    System.out.println("ready");
    System.out.println(System.in.read());
  }
}
