package dev.granita.launcher;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The module options, as the system properties that the JDK's {@code ModuleBootstrap} reads. */
final class ModuleOptions {
  private ModuleOptions() {}

  /** The property of an option. One that ends with a dot is numbered, once for each use. */
  static @Nullable String propertyOf(String option) {
    return switch (option) {
      case "--module-path" -> "jdk.module.path";
      case "--upgrade-module-path" -> "jdk.module.upgrade.path";
      case "--limit-modules" -> "jdk.module.limitmods";
      case "--add-modules" -> "jdk.module.addmods.";
      case "--add-reads" -> "jdk.module.addreads.";
      case "--add-exports" -> "jdk.module.addexports.";
      case "--add-opens" -> "jdk.module.addopens.";
      case "--patch-module" -> "jdk.module.patch.";
      case "--enable-native-access" -> "jdk.module.enable.native.access.";
      default -> null;
    };
  }

  /** Adds the property for a module option. Returns false for any other option. */
  static boolean define(String option, String operand, Map<String, String> properties) {
    String key = propertyOf(option);
    if (key == null) {
      return false;
    }
    if (key.endsWith(".")) {
      int uses = 0;
      while (properties.containsKey(key + uses)) {
        uses++;
      }
      key += uses;
    }
    properties.put(key, operand);
    return true;
  }
}
