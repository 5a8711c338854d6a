import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/** Evaluates a JavaScript file with Rhino and prints its last value. */
public class OnRhino {
  public static void main(String[] args) throws Exception {
    try (Context context = Context.enter()) {
      String source = Files.readString(Path.of(args[1], "paths.js"));
      Scriptable scope = context.initStandardObjects();
      scope.put("scale", scope, Integer.valueOf(args[0]));
      System.out.println(context.evaluateString(scope, source, "paths.js", 1, null));
    }
  }
}
