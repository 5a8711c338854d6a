package dev.granita.interop;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a VM does once it has booted. */
public enum LaunchMode {
  /** Runs the named class. */
  CLASS,
  /** Runs the main class of a jar. */
  JAR,
  /** Runs {@code module} or {@code module/class}. */
  MODULE,
  LIST_MODULES,
  DESCRIBE_MODULE,
  /** Prints what the given {@code -XshowSettings} flag asks for. */
  SHOW_SETTINGS,
  /** Nothing: booting is what validates the modules. */
  BOOT;

  /** The mode with a name such as {@code list_modules}, if there is one. */
  static @Nullable LaunchMode named(String name) {
    for (LaunchMode mode : values()) {
      if (mode.name().toLowerCase(Locale.ROOT).equals(name)) {
        return mode;
      }
    }
    return null;
  }
}
