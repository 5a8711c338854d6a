package dev.granita.aot;

import dev.granita.base.GranitaLanguage;
import dev.granita.vm.Jvm;
import java.io.File;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;

/** The build of Granita that is running, told by the jars or folders that its classes come from. */
final class Build {
  /** Empty if the classes do not come from plain files, so that a change to them cannot be seen. */
  static final List<File> LOCATIONS = locate();

  static final int FINGERPRINT = fingerprint();

  private Build() {}

  private static List<File> locate() {
    List<File> locations = new ArrayList<>();
    for (Class<?> oneOfEachModule : List.of(Jvm.class, GranitaLanguage.class, Build.class)) {
      CodeSource source = oneOfEachModule.getProtectionDomain().getCodeSource();
      if (source == null || source.getLocation() == null) {
        return List.of();
      }
      try {
        locations.add(new File(source.getLocation().toURI()));
      } catch (URISyntaxException | IllegalArgumentException _) {
        return List.of();
      }
    }
    return locations;
  }

  private static int fingerprint() {
    Fingerprint build = new Fingerprint();
    for (File location : LOCATIONS) {
      build.addTree(location);
    }
    // No file can match a build that is unknown.
    return (LOCATIONS.isEmpty() ? build.add(Long.toString(System.nanoTime())) : build).value();
  }
}
