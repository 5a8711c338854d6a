package dev.granita.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The checks that {@code java -jar} makes before it starts a VM. The JDK's {@code LauncherHelper}
 * reports every later problem, inside the guest.
 */
final class MainJarCheck {
  private static final String AGENT = "Launcher-Agent-Class: ";

  private MainJarCheck() {}

  static void check(String path) throws LaunchException {
    File jar = new File(path);
    if (!jar.canRead()) {
      throw new LaunchException("Error: Unable to access jarfile " + path);
    }
    if (!hasWellFormedManifest(jar)) {
      throw new LaunchException("Error: Invalid or corrupt jarfile " + path);
    }
  }

  private static boolean hasWellFormedManifest(File jar) throws LaunchException {
    try (ZipFile zip = new ZipFile(jar)) {
      ZipEntry manifest = zip.getEntry(JarFile.MANIFEST_NAME);
      return manifest != null
          && hasWellFormedMainSection(
              new BufferedReader(new InputStreamReader(zip.getInputStream(manifest), UTF_8)));
    } catch (IOException _) {
      return false;
    }
  }

  /** Not {@code java.util.jar.Manifest}, whose warnings the guest would print a second time. */
  private static boolean hasWellFormedMainSection(BufferedReader manifest)
      throws IOException, LaunchException {
    for (String line = manifest.readLine();
        line != null && !line.isEmpty();
        line = manifest.readLine()) {
      if (!line.startsWith(" ") && !line.contains(": ")) {
        return false;
      } else if (line.regionMatches(true, 0, AGENT, 0, AGENT.length())) {
        throw LaunchException.agent(line);
      }
    }
    return true;
  }
}
