package dev.granita.classfile;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code --patch-module} and {@code -Xbootclasspath/a} give the boot loader. The JDK reads the
 * same properties, to find resources and to patch the modules of its other loaders.
 */
public final class BootPath implements AutoCloseable {
  private static final String PATCH = "jdk.module.patch.";

  private final Map<String, SearchPath> patches = new HashMap<>();
  private final SearchPath appended;

  public BootPath(Map<String, String> properties) {
    appended = new SearchPath(properties.getOrDefault("jdk.boot.class.path.append", ""));
    for (int i = 0; properties.containsKey(PATCH + i); i++) {
      String[] moduleAndPath = properties.getOrDefault(PATCH + i, "").split("=", 2);
      // The JDK refuses a patch that is malformed or repeated.
      if (moduleAndPath.length == 2 && !patches.containsKey(moduleAndPath[0])) {
        patches.put(moduleAndPath[0], new SearchPath(moduleAndPath[1]));
      }
    }
  }

  /** A class of a named module, or of the unnamed one for null. It hides that of the image. */
  public SearchPath.@Nullable Found find(@Nullable String module, String className) {
    SearchPath path = module == null ? appended : patches.get(module);
    return path == null ? null : path.find(className);
  }

  @Override
  public void close() {
    appended.close();
    for (SearchPath patch : patches.values()) {
      patch.close();
    }
  }
}
