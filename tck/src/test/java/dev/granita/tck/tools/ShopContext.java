package dev.granita.tck.tools;

import com.oracle.truffle.api.source.SourceSection;
import dev.granita.tck.harness.Shop;
import java.io.OutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Context;

/** A context that runs the programs of {@link Shop}, any number of times. */
final class ShopContext {
  private static final Pattern LABEL = Pattern.compile("// (.+)");

  private ShopContext() {}

  static Context.Builder builder() {
    return Context.newBuilder()
        .allowAllAccess(true)
        .option("granita.Classpath", Shop.CLASSES.toString())
        .option("granita.SourcePath", Shop.SOURCES.toString())
        .out(OutputStream.nullOutputStream());
  }

  static void run(Context context, String program, String... arguments) {
    context
        .getBindings("granita")
        .getMember("shop." + program)
        .invokeMember("main", (Object) arguments);
  }

  /** The label at the end of a section's first line, or else that line's number. */
  static String labelOf(SourceSection section) {
    Matcher label = LABEL.matcher(section.getSource().getCharacters(section.getStartLine()));
    return label.find() ? label.group(1) : "" + section.getStartLine();
  }
}
