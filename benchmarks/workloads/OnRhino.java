import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.javascript.Context;

/** Evaluates a JavaScript file with Rhino and prints its last value. */
public class OnRhino {
  public static void main(String[] args) throws Exception {
    try (Context context = Context.enter()) {
      String source = Files.readString(Path.of(args[0]));
      System.out.println(
          context.evaluateString(context.initStandardObjects(), source, args[0], 1, null));
    }
  }
}
