package dev.granita.launcher;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code -XX:AOT} flags of JEP 483 and JEP 514, restated as options of the language. */
final class AotFlags {
  private static final List<String> NAMES =
      List.of("-XX:AOTCache=", "-XX:AOTCacheOutput=", "-XX:AOTConfiguration=", "-XX:AOTMode=");
  private static final List<String> MODES = List.of("off", "auto", "on", "record", "create");

  private String mode = "auto";
  private @Nullable String cache;
  private @Nullable String output;
  private @Nullable String configuration;

  static boolean isOne(String option) {
    return NAMES.contains(option.substring(0, option.indexOf('=') + 1));
  }

  /** Takes note of {@code -XX:name=value}, if it is one of these flags. */
  void read(String name, String value) throws LaunchException {
    String file = value.isEmpty() ? null : value;
    switch (name) {
      case "-XX:AOTCache" -> cache = file;
      case "-XX:AOTCacheOutput" -> output = file;
      case "-XX:AOTConfiguration" -> configuration = file;
      case "-XX:AOTMode" -> {
        if (!MODES.contains(value)) {
          throw LaunchException.rejectedOption("Error: -XX:AOTMode must be one of " + MODES);
        }
        mode = value;
      }
      default -> {}
    }
  }

  /** Whether the run only turns a recorded configuration into a cache. */
  boolean onlyCreates() {
    return mode.equals("create");
  }

  /** A configuration is already a whole cache, which {@code create} checks and writes again. */
  Map<String, String> toOptions() throws LaunchException {
    if (cache != null && output != null) {
      throw LaunchException.rejectedOption(
          "Error: Only one of -XX:AOTCache and -XX:AOTCacheOutput can be given");
    }
    return switch (mode) {
      case "record" ->
          options("auto", null, need(output != null ? output : configuration, "AOTConfiguration"));
      case "create" ->
          options(
              "on",
              need(configuration, "AOTConfiguration"),
              need(output != null ? output : cache, "AOTCache"));
      default -> options(mode, cache, output);
    };
  }

  private String need(@Nullable String file, String flag) throws LaunchException {
    if (file == null) {
      throw LaunchException.rejectedOption("Error: -XX:AOTMode=" + mode + " needs -XX:" + flag);
    }
    return file;
  }

  private Map<String, String> options(String use, @Nullable String from, @Nullable String to) {
    Map<String, String> options = new LinkedHashMap<>();
    if (!use.equals("auto")) {
      options.put("granita.AOTMode", use);
    }
    if (from != null) {
      options.put("granita.AOTCache", from);
    }
    if (to != null) {
      options.put("granita.AOTCacheOutput", to);
    }
    if (onlyCreates()) {
      options.put("granita.DryRun", "true");
    }
    return options;
  }
}
