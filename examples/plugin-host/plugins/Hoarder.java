import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps all that it allocates. */
public class Hoarder {
  public static Object run(List<String> lines, Consumer<String> log) {
    List<byte[]> cache = new ArrayList<>();
    while (true) {
      cache.add(new byte[1 << 20]);
    }
  }
}
