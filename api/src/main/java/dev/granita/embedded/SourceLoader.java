package dev.granita.embedded;

import java.util.HashMap;
import java.util.Map;

/**
 * Defines the classes of evaluated sources. Its own classes come before its parent's, so a source
 * that declares a name anew gets a new loader, whose parent is the last one.
 */
final class SourceLoader extends ClassLoader {
  private final Map<String, byte[]> classFiles = new HashMap<>();

  SourceLoader(ClassLoader parent) {
    super("sources", parent);
  }

  synchronized void add(String name, byte[] classFile) {
    classFiles.put(name, classFile);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] classFile = classFiles.get(name);
    return classFile == null || findLoadedClass(name) != null
        ? super.loadClass(name, resolve)
        : defineClass(name, classFile, 0, classFile.length);
  }
}
