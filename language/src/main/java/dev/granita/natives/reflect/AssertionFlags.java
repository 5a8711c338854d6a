package dev.granita.natives.reflect;

import dev.granita.model.InstanceClass;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code -ea}, {@code -da}, {@code -esa} and {@code -dsa} ask for. */
public final class AssertionFlags {
  private static final String PACKAGE_SUFFIX = "...";

  private final Map<String, Boolean> classes = new LinkedHashMap<>();
  private final Map<String, Boolean> packages = new LinkedHashMap<>();
  private boolean userDefault;
  private boolean systemDefault;

  /** Of two flags for one name, the later one wins. */
  public AssertionFlags(List<String> flags) {
    for (String flag : flags) {
      boolean enables = flag.startsWith("-e");
      int colon = flag.indexOf(':');
      if (colon >= 0 && flag.endsWith(PACKAGE_SUFFIX)) {
        packages.put(flag.substring(colon + 1, flag.length() - PACKAGE_SUFFIX.length()), enables);
      } else if (colon >= 0) {
        classes.put(flag.substring(colon + 1), enables);
      } else if (flag.endsWith("sa") || flag.endsWith("systemassertions")) {
        systemDefault = enables;
      } else {
        userDefault = enables;
      }
    }
  }

  public Map<String, Boolean> classes() {
    return classes;
  }

  /** The unnamed package has the empty name. */
  public Map<String, Boolean> packages() {
    return packages;
  }

  public boolean userDefault() {
    return userDefault;
  }

  /** The most specific flag decides. */
  boolean areEnabledIn(InstanceClass type) {
    String name = type.javaName();
    Boolean enabled = classes.get(name);
    int end = name.lastIndexOf('.');
    if (enabled == null && end < 0) {
      enabled = packages.get("");
    }
    while (enabled == null && end > 0) {
      enabled = packages.get(name.substring(0, end));
      end = name.lastIndexOf('.', end - 1);
    }
    return enabled != null ? enabled : type.loader().isBoot() ? systemDefault : userDefault;
  }
}
