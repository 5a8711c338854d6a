package dev.granita.launcher;

import dev.granita.launcher.Command.Mode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Restates a command line as the options of a polyglot context. */
final class ContextOptions {
  private static final String PROPERTY = "granita.Properties.";

  private ContextOptions() {}

  /** Later options override earlier ones, so {@code --granita.*} has the last word. */
  static Map<String, String> of(Command.Run run, String javaHome) throws LaunchException {
    VmOptions vm = run.options();
    Map<String, String> options = new LinkedHashMap<>();
    options.put("granita.JavaHome", javaHome);
    options.put("granita.HostFiles", "true");
    options.put("granita.ProcessSignals", Boolean.toString(run.mode().runsProgram()));
    options.put(
        "granita.Classpath",
        run.mode() == Mode.JAR ? run.target() : ClassPathWildcards.expand(vm.classPath()));
    for (Map.Entry<String, String> property : vm.properties().entrySet()) {
      options.put(PROPERTY + property.getKey(), property.getValue());
    }
    if (run.mode() == Mode.MODULE) {
      options.put(PROPERTY + "jdk.module.main", run.target().split("/", 2)[0]);
    }
    if (run.mode().runsProgram()) {
      options.put(PROPERTY + "sun.java.command", commandOf(run));
    }
    options.put(PROPERTY + "sun.java.launcher", "SUN_STANDARD");
    List<String> inputArguments = vm.inputArguments();
    for (int i = 0; i < inputArguments.size(); i++) {
      options.put("granita.InputArguments." + i, inputArguments.get(i));
    }
    // The start script names the installation's folder, if that has a default cache.
    String caches = System.getProperty("granita.caches");
    if (caches != null) {
      options.put("granita.AOTFolder", caches);
    }
    options.putAll(vm.aot().toOptions());
    options.putAll(vm.polyglotOptions());
    return options;
  }

  private static String commandOf(Command.Run run) {
    return run.arguments().isEmpty()
        ? run.target()
        : run.target() + " " + String.join(" ", run.arguments());
  }
}
