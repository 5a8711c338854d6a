package dev.granita.aot;

import dev.granita.model.LockWordPolicy;
import dev.granita.vm.Settings;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/**
 * What any cache must have in common with the run that uses it, as three {@link Fingerprint}s.
 *
 * @param options those that decide the layout of objects, and the JDK's own assertions
 */
record CacheKey(int jdk, int build, int options) {
  static CacheKey of(Settings settings) {
    File home = settings.javaHome().toFile();
    Fingerprint jdk = new Fingerprint().add(home.getPath());
    jdk.addStamp(new File(home, "lib/modules")).addStamp(new File(home, "lib/tzdb.dat"));
    Fingerprint options = new Fingerprint().add(layoutOf(settings));
    for (String flag : jdkAssertions(settings)) {
      options.add(flag);
    }
    return new CacheKey(jdk.value(), Build.FINGERPRINT, options.value());
  }

  /** Whether the default cache is for runs with these options. */
  static boolean hasDefaultOptions(Settings settings) {
    return layoutOf(settings).isEmpty() && jdkAssertions(settings).isEmpty();
  }

  private static String layoutOf(Settings settings) {
    LockWordPolicy policy = settings.lockWords();
    boolean isDefault =
        policy == LockWordPolicy.DEFAULT
            || policy.describe().equals(LockWordPolicy.DEFAULT.describe());
    return (isDefault ? "" : policy.describe())
        + (settings.flags().finalization() ? "" : "no finalization")
        + (settings.flattens() ? "" : "no flattening");
  }

  /** The flags that may reach a class which the snapshot has initialized. */
  static List<String> jdkAssertions(Settings settings) {
    List<String> flags = new ArrayList<>();
    for (String flag : settings.assertions()) {
      String subject = flag.substring(flag.indexOf(':') + 1);
      if (flag.contains(":")
          ? subject.startsWith("java.") || subject.startsWith("jdk.") || subject.startsWith("sun.")
          : flag.endsWith("sa") || flag.endsWith("systemassertions")) {
        flags.add(flag);
      }
    }
    return flags;
  }

  void checkServes(CacheKey run) {
    if (build != run.build) {
      throw new UnusableCacheException("another build of Granita made it");
    } else if (jdk != run.jdk) {
      throw new UnusableCacheException("it was made for another JDK");
    } else if (options != run.options) {
      throw new UnusableCacheException(
          "it was made with other lock words, finalization or system assertions");
    }
  }
}
