import java.util.List;
import java.util.function.Consumer;

/** Waits for a line that never comes. */
public class Spinner {
  public static Object run(List<String> lines, Consumer<String> log) {
    while (!lines.contains("that is the question")) {
      Thread.onSpinWait();
    }
    return "done";
  }
}
