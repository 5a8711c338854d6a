import java.nio.file.Path;

/** Runs a Clojure script, as the {@code clojure} command does. */
public class OnClojure {
  public static void main(String[] args) {
    clojure.main.main(new String[] {Path.of(args[1], "words.clj").toString(), args[0]});
  }
}
