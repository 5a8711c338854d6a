import java.util.List;
import java.util.function.Consumer;

/** Takes itself for the whole application. */
public class Quitter {
  public static Object run(List<String> lines, Consumer<String> log) {
    System.exit(3);
    return "unreachable";
  }
}
