package dev.granita.launcher;

import java.util.LinkedHashMap;
import java.util.Map;

/** Restates a command line as the options of a polyglot context. */
final class ContextOptions {
  private static final String PROPERTY = "granita.Properties.";

  private ContextOptions() {}

  /** Later options override earlier ones, so {@code --granita.*} has the last word. */
  static Map<String, String> of(Command.Run run, String javaHome) {
    Map<String, String> options = new LinkedHashMap<>();
    options.put("granita.JavaHome", javaHome);
    options.put("granita.HostFiles", "true");
    options.put(
        "granita.Classpath",
        run.isJar() ? run.classPath() : ClassPathWildcards.expand(run.classPath()));
    if (!run.assertions().isEmpty()) {
      options.put("granita.Assertions", String.join(",", run.assertions()));
    }
    if (run.stackSize() != 0) {
      options.put("granita.StackSize", Long.toString(run.stackSize()));
    }
    for (Map.Entry<String, String> property : run.properties().entrySet()) {
      options.put(PROPERTY + property.getKey(), property.getValue());
    }
    options.put(PROPERTY + "sun.java.command", commandOf(run));
    options.put(PROPERTY + "sun.java.launcher", "SUN_STANDARD");
    options.putAll(run.polyglotOptions());
    return options;
  }

  private static String commandOf(Command.Run run) {
    return run.arguments().isEmpty()
        ? run.target()
        : run.target() + " " + String.join(" ", run.arguments());
  }
}
