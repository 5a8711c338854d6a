package dev.granita.classfile;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Folders and jars that the VM itself reads classes from, before the guest can read any file. */
public final class SearchPath implements AutoCloseable {
  /** A class file, and the folder or jar that has it. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Found(byte[] bytes, String source) {}

  private record Entry(File file, @Nullable ZipFile jar) {
    @Nullable InputStream open(String resource) throws IOException {
      if (jar != null) {
        ZipEntry entry = jar.getEntry(resource);
        return entry == null ? null : jar.getInputStream(entry);
      }
      File child = new File(file, resource);
      return child.isFile() ? new FileInputStream(child) : null;
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  /** Opens the jars of a path. As on HotSpot, what cannot be read counts as absent. */
  public SearchPath(String path) {
    for (String name : path.split(File.pathSeparator, -1)) {
      File file = new File(name);
      try {
        if (file.exists()) {
          entries.add(new Entry(file, file.isDirectory() ? null : new ZipFile(file)));
        }
      } catch (IOException _) {
        // Not a jar.
      }
    }
  }

  /** The first class file for the given internal name. */
  public @Nullable Found find(String className) {
    // Such a name is not a class's, and could lead out of a folder.
    if (className.contains(".")) {
      return null;
    }
    for (Entry entry : entries) {
      try (InputStream in = entry.open(className + ".class")) {
        if (in != null) {
          return new Found(in.readAllBytes(), entry.file.getPath());
        }
      } catch (IOException _) {
        // A later entry may have it.
      }
    }
    return null;
  }

  @Override
  public void close() {
    for (Entry entry : entries) {
      try {
        if (entry.jar != null) {
          entry.jar.close();
        }
      } catch (IOException _) {
        // Nothing was written, so nothing is lost.
      }
    }
  }
}
