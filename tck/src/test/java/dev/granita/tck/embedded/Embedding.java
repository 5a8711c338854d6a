package dev.granita.tck.embedded;

import java.io.OutputStream;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;

/** Runs classes of this module as guest programs, through the polyglot API alone. */
final class Embedding {
  private Embedding() {}

  static Context.Builder newContext(OutputStream out) {
    Path classes = Path.of(System.getProperty("granita.root"), "tck", "target", "test-classes");
    return Context.newBuilder("granita")
        .allowAllAccess(true)
        .option("granita.Classpath", classes.toString())
        .out(out);
  }

  /** Returns the exit status. */
  static int launch(Context context, Class<?> program) {
    return context
        .getBindings("granita")
        .getMember("<launch>")
        .execute("class", program.getName())
        .asInt();
  }
}
