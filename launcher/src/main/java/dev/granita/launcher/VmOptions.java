package dev.granita.launcher;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The options that {@code java} hands to its VM, read one word at a time. */
final class VmOptions {
  private static final List<String> POLYGLOT_PREFIXES =
      List.of("--engine.", "--compiler.", "--granita.", "--log.");
  private static final List<String> LOG_LEVELS =
      List.of("OFF", "SEVERE", "WARNING", "INFO", "CONFIG", "FINE", "FINER", "FINEST", "ALL");

  private final List<String> inputArguments = new ArrayList<>();
  private final Map<String, String> properties = new LinkedHashMap<>();
  private final Map<String, String> polyglotOptions = new LinkedHashMap<>();
  private final TuningFlags tuning = new TuningFlags();
  private final AotFlags aot = new AotFlags();
  private @Nullable String classPath;

  /** No options yet, given the value of {@code CLASSPATH} if that is set. */
  VmOptions(@Nullable String classPathVariable) {
    classPath = classPathVariable;
  }

  /** The options as a program sees them in its {@code RuntimeMXBean}. */
  List<String> inputArguments() {
    return inputArguments;
  }

  Map<String, String> properties() {
    return properties;
  }

  /** The options of the engine and the language, without their dashes. */
  Map<String, String> polyglotOptions() {
    return polyglotOptions;
  }

  AotFlags aot() {
    return aot;
  }

  String classPath() {
    return classPath == null ? "" : classPath;
  }

  void setClassPath(String path) {
    classPath = path;
  }

  void setClassPathIfAbsent(String path) {
    classPath = classPath == null ? path : classPath;
  }

  void addToSourcePath(String file) {
    append(polyglotOptions, "granita.SourcePath", File.pathSeparator, file);
  }

  /** Refuses the {@code -XX} flags that HotSpot would, once all options are known. */
  void checkTuningFlags() throws LaunchException {
    tuning.check();
  }

  void read(String option) throws LaunchException {
    if (option.startsWith("-Djava.class.path=")) {
      classPath = option.substring("-Djava.class.path=".length());
    } else if (successorOf(option) instanceof String successor) {
      String name = option.startsWith("-v") ? option : option.substring(0, "-mx".length());
      System.err.println(
          "Warning: " + name + " option is deprecated and may be removed in a future release.");
      read(successor);
    } else if (isPolyglotOption(option) || ToolKit.isToolOption(option)) {
      readPolyglotOption(option);
    } else if (!List.of("--experimental-options", "-server", "-client").contains(option)) {
      // Those choose nothing here: there is one VM, and it allows experimental options.
      readInputArgument(option);
      inputArguments.add(option);
    }
  }

  /** What an option of Java 1.1 is called today. Null for any other option. */
  private static @Nullable String successorOf(String option) {
    if (option.startsWith("-ms") || option.startsWith("-mx") || option.startsWith("-ss")) {
      return "-X" + option.substring(1);
    }
    return switch (option) {
      case "-verify" -> "-Xverify:all";
      case "-verifyremote" -> "-Xverify:remote";
      default -> null;
    };
  }

  private void readInputArgument(String option) throws LaunchException {
    if (option.startsWith("-D")) {
      String[] keyAndValue = option.substring("-D".length()).split("=", 2);
      if (!keyAndValue[0].isEmpty()) {
        properties.put(keyAndValue[0], keyAndValue.length == 2 ? keyAndValue[1] : "");
      }
    } else if (option.startsWith("-Xss")) {
      setStackSize(StackSize.parse(option));
    } else if (option.startsWith("-XX:")) {
      // Checking a flag starts the host's management beans, which would undo much of a cache's
      // gain.
      if (!AotFlags.isOne(option)) {
        tuning.add(option);
      }
      readTuningFlag(option);
    } else if (!readSwitch(option) && !readNamedValue(option) && !TuningFlags.isAccepted(option)) {
      throw LaunchException.unrecognizedOption(option);
    }
  }

  private boolean readSwitch(String option) {
    switch (option) {
      case "-esa", "-enablesystemassertions" -> addToList("granita.Assertions", "-esa");
      case "-dsa", "-disablesystemassertions" -> addToList("granita.Assertions", "-dsa");
      case "-ea", "-enableassertions" -> addToList("granita.Assertions", "-ea");
      case "-da", "-disableassertions" -> addToList("granita.Assertions", "-da");
      case "--enable-preview" -> polyglotOptions.put("granita.EnablePreview", "true");
      case "-verbose", "-verbose:class", "-Xlog:class+load", "-Xlog:class+load=info" ->
          polyglotOptions.put("granita.VerboseClass", "true");
      case "-Xint" -> polyglotOptions.put("engine.Compilation", "false");
      case "-Xmixed" -> polyglotOptions.remove("engine.Compilation");
      case "-Xrs" -> polyglotOptions.put("granita.ProcessSignals", "false");
      case "-Xdiag" -> properties.put("sun.java.launcher.diag", "true");
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Reads {@code --name=value} or {@code -name:value}. */
  private boolean readNamedValue(String option) throws LaunchException {
    String[] nameAndValue = option.split(option.startsWith("--") ? "=" : ":", 2);
    if (nameAndValue.length < 2) {
      return false;
    }
    String value = nameAndValue[1];
    switch (nameAndValue[0]) {
      case "-ea", "-enableassertions" -> addToList("granita.Assertions", "-ea:" + value);
      case "-da", "-disableassertions" -> addToList("granita.Assertions", "-da:" + value);
      case "-Xlockword" -> addToList("granita.Lockword", value);
      case "-Xbootclasspath/a" ->
          append(properties, "jdk.boot.class.path.append", File.pathSeparator, value);
      case "--illegal-native-access" -> properties.put("jdk.module.illegal.native.access", value);
      case "--sun-misc-unsafe-memory-access" -> {
        if (!List.of("allow", "warn", "debug", "deny").contains(value)) {
          throw LaunchException.rejectedOption(
              "Value specified to " + nameAndValue[0] + " not recognized: '" + value + "'");
        }
        properties.put("sun.misc.unsafe.memory.access", value);
      }
      case "--finalization" -> {
        if (!List.of("enabled", "disabled").contains(value)) {
          throw LaunchException.rejectedOption(
              "Invalid finalization value '" + value + "', must be 'disabled' or 'enabled'.");
        }
        polyglotOptions.put("granita.Finalization", Boolean.toString(value.equals("enabled")));
      }
      case "-javaagent", "-agentlib", "-agentpath", "-Xrunjdwp" ->
          throw LaunchException.agent(option);
      default -> {
        return ModuleOptions.define(nameAndValue[0], value, properties);
      }
    }
    return true;
  }

  /** The few {@code -XX} flags that a program can observe, apart from those for the heap. */
  private void readTuningFlag(String option) throws LaunchException {
    String[] nameAndValue = option.split("=", 2);
    switch (nameAndValue.length == 2 ? nameAndValue[0] : "") {
      case "-XX:MaxDirectMemorySize" ->
          properties.put("sun.nio.MaxDirectMemorySize", "" + TuningFlags.sizeIn(option));
      case "-XX:AutoBoxCacheMax" ->
          properties.put("java.lang.Integer.IntegerCache.high", "" + TuningFlags.sizeIn(option));
      case "-XX:ThreadStackSize" ->
          setStackSize(StackSize.parse("-Xss" + TuningFlags.sizeIn(option) + "k"));
      case "" -> {}
      default -> aot.read(nameAndValue[0], nameAndValue[1]);
    }
  }

  /** Zero asks for the default. */
  private void setStackSize(long bytes) {
    if (bytes == 0) {
      polyglotOptions.remove("granita.StackSize");
    } else {
      polyglotOptions.put("granita.StackSize", Long.toString(bytes));
    }
  }

  private void addToList(String polyglotOption, String entry) {
    append(polyglotOptions, polyglotOption, ",", entry);
  }

  private static void append(Map<String, String> map, String key, String separator, String entry) {
    String earlier = map.get(key);
    map.put(key, earlier == null ? entry : earlier + separator + entry);
  }

  private void readPolyglotOption(String option) throws LaunchException {
    String[] nameAndValue = option.substring("--".length()).split("=", 2);
    String name = nameAndValue[0];
    String value = nameAndValue.length == 2 ? nameAndValue[1] : "true";
    // The engine checks every other value, but would report this one as an internal error.
    if (name.startsWith("log.") && name.endsWith(".level") && !LOG_LEVELS.contains(value)) {
      throw LaunchException.rejectedOption("Error: " + name + " must be one of " + LOG_LEVELS);
    }
    if (name.equals("dap.SourcePath") || name.equals("inspect.SourcePath")) {
      // A debugger that found the text for itself could not place a breakpoint in it.
      addToSourcePath(value);
    }
    if (name.equals("granita.SourcePath")) {
      addToSourcePath(value);
    } else {
      polyglotOptions.put(name, value);
    }
  }

  private static boolean isPolyglotOption(String option) {
    for (String prefix : POLYGLOT_PREFIXES) {
      if (option.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
