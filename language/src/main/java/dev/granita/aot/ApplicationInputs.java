package dev.granita.aot;

import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** The files and options that decide which classes an application's loaders find. */
final class ApplicationInputs {
  private final Jvm jvm;
  private final Map<String, String> properties;

  ApplicationInputs(Jvm jvm) {
    this.jvm = jvm;
    properties = jvm.settings().properties();
  }

  /** The entries of the class path, as the application loader names them. */
  List<String> classPath() {
    String path = properties.getOrDefault("java.class.path", "");
    return path.isEmpty() && properties.containsKey("jdk.module.main")
        ? List.of()
        : entriesOf(path);
  }

  private List<String> entriesOf(String path) {
    List<String> entries = new ArrayList<>();
    for (String entry : path.split(File.pathSeparator, -1)) {
      File file =
          entry.startsWith("/")
              ? new File(entry)
              : new File(properties.getOrDefault("user.dir", jvm.os().workingDirectory()), entry);
      try {
        entries.add(file.getCanonicalPath());
      } catch (IOException _) {
        // The loader leaves it out too.
      }
    }
    return entries;
  }

  /** The class path, with what the {@code Class-Path} attributes of its jars add. */
  List<String> searched() {
    List<String> entries = new ArrayList<>(classPath());
    for (int i = 0; i < entries.size(); i++) {
      File file = new File(entries.get(i));
      for (String reference : classPathAttributeOf(file).trim().split("\\s+", -1)) {
        try {
          String added = new File(file.toURI().resolve(new URI(reference))).getPath();
          if (!reference.isEmpty() && !entries.contains(added)) {
            entries.add(added);
          }
        } catch (URISyntaxException | IllegalArgumentException _) {
          // No class is stored from a place that is not in this list.
        }
      }
    }
    return entries;
  }

  private static String classPathAttributeOf(File file) {
    try (JarFile jar = new JarFile(file, false)) {
      Manifest manifest = jar.getManifest();
      return manifest == null
          ? ""
          : Objects.requireNonNullElse(
              manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH), "");
    } catch (IOException _) {
      return "";
    }
  }

  /**
   * The state of the searched files. A folder may be as large as a home, so there only the files
   * count that are, or would hide, one of the given classes.
   */
  static int fingerprintOf(List<String> searched, Supplier<List<String>> classNames) {
    Fingerprint files = new Fingerprint();
    for (String entry : searched) {
      File file = new File(entry);
      if (file.isDirectory()) {
        addClassFiles(files.add(entry), file, classNames.get());
      } else {
        files.addJar(file);
      }
    }
    return files.value();
  }

  private static void addClassFiles(Fingerprint files, File folder, List<String> classNames) {
    Map<String, Boolean> hasPackage = new HashMap<>();
    for (String name : classNames) {
      if (hasPackage.computeIfAbsent(
          InstanceClass.packageOf(name), child -> new File(folder, child).isDirectory())) {
        files.addStamp(new File(folder, name + ".class"));
      }
    }
  }

  /** The options that choose classes, and the state of all files on the paths among them. */
  int optionsFingerprint() {
    Fingerprint options = new Fingerprint().add(Boolean.toString(jvm.settings().flags().preview()));
    for (Map.Entry<String, String> property : new TreeMap<>(properties).entrySet()) {
      String name = property.getKey();
      if (choosesClasses(name)) {
        options.add(name).add(property.getValue());
      }
    }
    for (String entry : modulePaths()) {
      options.add(entry).addTree(new File(entry));
    }
    return options.value();
  }

  private static boolean choosesClasses(String property) {
    return property.startsWith("jdk.util.jar.")
        || (BootProperties.alwaysShapesBoot(property) && !BootProperties.grantsToModule(property));
  }

  /** The entries of the paths of modules, of their patches and of the boot loader. */
  List<String> modulePaths() {
    List<String> entries = new ArrayList<>();
    for (Map.Entry<String, String> property : new TreeMap<>(properties).entrySet()) {
      String name = property.getKey();
      String value = property.getValue();
      if (name.startsWith("jdk.module.patch.")) {
        entries.addAll(entriesOf(value.substring(value.indexOf('=') + 1)));
      } else if (choosesClasses(name) && name.contains(".path")) {
        entries.addAll(entriesOf(value));
      }
    }
    return entries;
  }
}
