package dev.granita.aot;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which system properties a restored JDK can honour. */
final class BootProperties {
  /** Properties that boot reads, and that {@link RunState#apply} gives their effect. */
  private static final Set<String> APPLIED =
      Set.of(
          "file.encoding",
          "java.class.path",
          "java.io.tmpdir",
          "java.library.path",
          "java.properties.date",
          "java.util.Arrays.useLegacyMergeSort",
          "jdk.serialFilter",
          "jdk.serialFilterFactory",
          "stderr.encoding",
          "stdin.encoding",
          "stdout.encoding",
          "sun.java.launcher.diag",
          "sun.nio.MaxDirectMemorySize",
          "sun.nio.PageAlignDirectMemory");

  private static final List<String> APPLIED_PREFIXES =
      List.of("user.", "http.", "https.", "ftp.", "socks");

  private static final List<String> MODULE_GRANTS =
      List.of(
          "jdk.module.addreads.",
          "jdk.module.addexports.",
          "jdk.module.addopens.",
          "jdk.module.enable.native.access.");

  /** What the VM of a snapshot boots with, so that it learns nothing of the run that makes it. */
  static final Map<String, String> NEUTRAL =
      Map.of(
          "java.class.path", "",
          "java.library.path", "",
          "user.country", "",
          "user.dir", "/",
          "user.home", "?",
          "user.language", "en",
          "user.name", "?",
          "user.script", "",
          "user.variant", "");

  private BootProperties() {}

  static boolean isAppliedAnew(String property) {
    return APPLIED.contains(property)
        || startsWithAny(property, APPLIED_PREFIXES)
        || grantsToModule(property);
  }

  static boolean grantsToModule(String property) {
    return startsWithAny(property, MODULE_GRANTS);
  }

  /** Boot computes the names of these, or the VM reads them. */
  static boolean alwaysShapesBoot(String property) {
    return property.startsWith("jdk.module.") || property.equals("jdk.boot.class.path.append");
  }

  private static boolean startsWithAny(String text, List<String> prefixes) {
    for (String prefix : prefixes) {
      if (text.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
