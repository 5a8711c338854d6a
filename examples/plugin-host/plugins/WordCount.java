import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Counts words, as a plug-in should. */
public class WordCount {
  public static Object run(List<String> lines, Consumer<String> log) {
    log.accept("reading " + lines.size() + " lines");
    Map<String, Integer> counts = new TreeMap<>();
    for (String line : lines) {
      for (String word : line.split(" ")) {
        counts.merge(word, 1, Integer::sum);
      }
    }
    return counts;
  }
}
