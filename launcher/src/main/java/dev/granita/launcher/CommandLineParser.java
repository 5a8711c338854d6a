package dev.granita.launcher;

import dev.granita.launcher.Command.Channel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the command line of {@code java}. It touches neither files nor the environment. */
final class CommandLineParser {
  private static final List<String> POLYGLOT_PREFIXES =
      List.of("--engine.", "--compiler.", "--granita.", "--log.");
  private static final List<String> LOG_LEVELS =
      List.of("OFF", "SEVERE", "WARNING", "INFO", "CONFIG", "FINE", "FINER", "FINEST", "ALL");

  private final Deque<String> remaining;
  private final Map<String, String> properties = new LinkedHashMap<>();
  private final Map<String, String> polyglotOptions = new LinkedHashMap<>();
  private final List<String> assertions = new ArrayList<>();
  private String classPath;
  private long stackSize;
  private boolean isJar;

  private CommandLineParser(List<String> arguments, String classPath) {
    this.remaining = new ArrayDeque<>(arguments);
    this.classPath = classPath;
  }

  /** Parses {@code arguments}, given the value of {@code CLASSPATH} if that is set. */
  static Command parse(List<String> arguments, @Nullable String classPathVariable)
      throws LaunchException {
    return new CommandLineParser(arguments, classPathVariable == null ? "." : classPathVariable)
        .readCommand();
  }

  private Command readCommand() throws LaunchException {
    while (nextIsOption()) {
      String option = remaining.remove();
      Command request = requestForInformation(option);
      if (request != null) {
        return request;
      }
      readOption(option);
    }
    if (remaining.isEmpty()) {
      return new Command.ShowUsage(Channel.STDERR, 1);
    }
    String target = remaining.remove();
    return new Command.Run(
        isJar,
        target,
        List.copyOf(remaining),
        isJar ? target : classPath,
        properties,
        assertions,
        stackSize,
        polyglotOptions);
  }

  private boolean nextIsOption() {
    return !remaining.isEmpty() && remaining.element().startsWith("-");
  }

  private static @Nullable Command requestForInformation(String option) {
    return switch (option) {
      case "--version" -> new Command.ShowVersion(Channel.STDOUT);
      case "-version" -> new Command.ShowVersion(Channel.STDERR);
      case "--help" -> new Command.ShowUsage(Channel.STDOUT, 0);
      case "-help", "-h", "-?" -> new Command.ShowUsage(Channel.STDERR, 0);
      case "--help:engine" -> new Command.ShowOptions("engine.");
      case "--help:compiler" -> new Command.ShowOptions("compiler.");
      case "--help:granita", "--help:languages" -> new Command.ShowOptions("granita.");
      case "--help:all", "--help:expert", "--help:internal" -> new Command.ShowOptions("");
      default -> null;
    };
  }

  private void readOption(String option) throws LaunchException {
    switch (option) {
      case "-cp", "-classpath", "--class-path" -> {
        if (remaining.isEmpty() || nextIsOption()) {
          throw new LaunchException("Error: " + option + " requires class path specification");
        }
        classPath = remaining.remove();
      }
      case "-jar" -> {
        if (remaining.isEmpty()) {
          throw new LaunchException("Error: -jar requires jar file specification\n" + Usage.TEXT);
        }
        // More options may come before the name of the jar.
        isJar = true;
      }
      case "-esa", "-enablesystemassertions" -> assertions.add("-esa");
      case "-dsa", "-disablesystemassertions" -> assertions.add("-dsa");
      case "--experimental-options" -> {
        // Other Truffle launchers need this flag. Here they are always allowed.
      }
      default -> readOptionWithSuffix(option);
    }
  }

  private void readOptionWithSuffix(String option) throws LaunchException {
    if (option.startsWith("--class-path=")) {
      classPath = option.substring("--class-path=".length());
    } else if (option.startsWith("-D")) {
      readProperty(option.substring("-D".length()));
    } else if (option.startsWith("-Xss")) {
      stackSize = StackSize.parse(option);
    } else if (option.startsWith("-Xlockword:")) {
      polyglotOptions.merge(
          "granita.Lockword", option.substring("-Xlockword:".length()), (a, b) -> a + "," + b);
    } else if (isPolyglotOption(option)) {
      readPolyglotOption(option);
    } else {
      readAssertionFlag(option);
    }
  }

  private void readProperty(String definition) {
    String[] keyAndValue = definition.split("=", 2);
    String key = keyAndValue[0];
    String value = keyAndValue.length == 2 ? keyAndValue[1] : "";
    if (key.equals("java.class.path")) {
      classPath = value;
    } else if (!key.isEmpty()) {
      properties.put(key, value);
    }
  }

  private void readPolyglotOption(String option) throws LaunchException {
    String[] nameAndValue = option.substring("--".length()).split("=", 2);
    String name = nameAndValue[0];
    String value = nameAndValue.length == 2 ? nameAndValue[1] : "true";
    // The engine checks every other value, but would report this one as an internal error.
    if (name.startsWith("log.") && name.endsWith(".level") && !LOG_LEVELS.contains(value)) {
      throw LaunchException.rejectedOption("Error: " + name + " must be one of " + LOG_LEVELS);
    }
    polyglotOptions.put(name, value);
  }

  private void readAssertionFlag(String option) throws LaunchException {
    String flag = option.split(":", 2)[0];
    String scope = option.substring(flag.length());
    switch (flag) {
      case "-ea", "-enableassertions" -> assertions.add("-ea" + scope);
      case "-da", "-disableassertions" -> assertions.add("-da" + scope);
      default -> throw LaunchException.unrecognizedOption(option);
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
