package dev.granita.vm;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which AOT caches a context uses and makes.
 *
 * @param cache the application cache to start from
 * @param output where to write an application cache when the context ends
 * @param folder where the default cache lives, or null for the user's cache folder
 */
public record CacheOptions(
    Mode mode, @Nullable Path cache, @Nullable Path output, @Nullable Path folder) {
  static final CacheOptions NONE = new CacheOptions(Mode.OFF, null, null, null);

  /** As {@code -XX:AOTMode} has them. */
  public enum Mode {
    OFF,
    AUTO,
    ON;

    public static Mode parse(String name) {
      for (Mode mode : values()) {
        if (mode.name().toLowerCase(Locale.ROOT).equals(name)) {
          return mode;
        }
      }
      throw new IllegalArgumentException(
          "The AOT mode must be off, auto or on, and not '" + name + "'");
    }
  }
}
