package dev.granita.vm;

import dev.granita.limit.Limits;
import dev.granita.model.LockWordPolicy;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a context was asked for.
 *
 * @param javaHome the JDK whose class library the guest runs on
 * @param properties the system properties that the user set, {@code java.class.path} included
 * @param assertions {@code java}'s assertion flags, in order: {@code -ea}, {@code -da:a.b...}
 * @param stackBytes the default stack size of a thread, as in {@code -Xss}
 * @param lockWords which classes have a lock word
 * @param flattens whether fields and arrays of value classes may be flat
 * @param hostFiles whether the guest uses the host's files directly
 * @param limits what the context may use
 * @param flags the other flags of {@code java}
 * @param caches the AOT caches
 */
public record Settings(
    Path javaHome,
    Map<String, String> properties,
    List<String> assertions,
    long stackBytes,
    LockWordPolicy lockWords,
    boolean flattens,
    boolean hostFiles,
    Limits limits,
    LaunchFlags flags,
    CacheOptions caches) {
  /** Whether the context is a {@code java} command's, and so has the process to itself. */
  public boolean ownsProcess() {
    return hostFiles && properties.containsKey("sun.java.launcher");
  }

  /** The settings of a VM that makes a snapshot for this one: the same JDK and the same layout. */
  public Settings forSnapshot(Map<String, String> properties, List<String> assertions) {
    LaunchFlags plain =
        new LaunchFlags(false, false, flags.finalization(), false, false, List.of());
    return new Settings(
        javaHome,
        properties,
        assertions,
        1 << 20,
        lockWords.withoutReport(),
        flattens,
        false,
        new Limits(Limits.NONE, Limits.NONE, Limits.NONE),
        plain,
        CacheOptions.NONE);
  }

  /** The entries of the class path and of the module path. */
  public List<Path> codePaths() {
    List<Path> entries = new ArrayList<>();
    for (String key : List.of("java.class.path", "jdk.module.path")) {
      for (String entry : properties.getOrDefault(key, "").split(File.pathSeparator, -1)) {
        if (!entry.isEmpty()) {
          entries.add(Path.of(entry));
        }
      }
    }
    return entries;
  }
}
