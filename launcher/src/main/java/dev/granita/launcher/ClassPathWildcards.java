package dev.granita.launcher;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Expands {@code lib/*} to the jars in {@code lib}. The JDK leaves this to its launcher. */
final class ClassPathWildcards {
  private ClassPathWildcards() {}

  static String expand(String classPath) {
    List<String> entries = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      List<String> jars = isWildcard(entry) ? jarsMatching(entry) : List.of();
      entries.addAll(jars.isEmpty() ? List.of(entry) : jars);
    }
    return String.join(File.pathSeparator, entries);
  }

  private static boolean isWildcard(String entry) {
    return (entry.equals("*") || entry.endsWith("/*")) && !new File(entry).exists();
  }

  private static List<String> jarsMatching(String wildcard) {
    String directory = wildcard.substring(0, wildcard.length() - 1);
    String[] names = new File(directory.isEmpty() ? "." : directory).list();
    if (names == null) {
      return List.of();
    }
    // The order is unspecified; sorting makes it the same on every file system.
    Arrays.sort(names);
    List<String> jars = new ArrayList<>();
    for (String name : names) {
      if ((name.endsWith(".jar") || name.endsWith(".JAR")) && !name.contains(File.pathSeparator)) {
        jars.add(directory + name);
      }
    }
    return jars;
  }
}
