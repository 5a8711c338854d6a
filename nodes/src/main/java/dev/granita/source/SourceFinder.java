package dev.granita.source;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Looks for source files in folders and archives. What cannot be read counts as absent. */
final class SourceFinder {
  private static final String JAR = ".jar";

  private final List<Path> roots = new ArrayList<>();
  private final List<Path> singleFiles = new ArrayList<>();
  private final Map<Path, Optional<ZipFile>> archives = new HashMap<>();

  /** A file's text, and its place: a path of the host, or one such as {@code a.jar!/b/C.java}. */
  record Found(String path, URI uri, String text) {}

  /** Searches the source path, then beside and in each entry of the class and module paths. */
  SourceFinder(List<Path> sourcePath, List<Path> codePaths) {
    for (Path entry : sourcePath) {
      Path path = entry.toAbsolutePath().normalize();
      boolean isRoot = !Files.isRegularFile(path) || archive(path) != null;
      (isRoot ? roots : singleFiles).add(path);
    }
    for (Path entry : codePaths) {
      Path path = entry.toAbsolutePath().normalize();
      String name = path.toString();
      if (name.endsWith(JAR)) {
        roots.add(Path.of(name.substring(0, name.length() - JAR.length()) + "-sources" + JAR));
      }
      roots.add(path);
    }
  }

  /** Finds a file such as {@code a/b/C.java}, which may also be in a folder named as its module. */
  @Nullable Found find(String name, @Nullable String module) {
    for (Path file : singleFiles) {
      Found found = findNear(file, name);
      if (found != null) {
        return found;
      }
    }
    for (Path root : roots) {
      Found found = read(root, name);
      if (found == null && module != null) {
        found = read(root, module + "/" + name);
      }
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** A program's first file may be in any folder, whatever its package. Its others may not. */
  private @Nullable Found findNear(Path file, String name) {
    if (("/" + name).endsWith("/" + file.getFileName())) {
      return read(Objects.requireNonNull(file.getParent()), file.getFileName().toString());
    }
    Found found = null;
    for (Path root = file.getParent(); root != null && found == null; root = root.getParent()) {
      found = read(root, name);
    }
    return found;
  }

  private @Nullable Found read(Path root, String name) {
    try {
      ZipFile archive = archive(root);
      if (archive == null) {
        Path file = root.resolve(name).normalize();
        return file.startsWith(root) && Files.isRegularFile(file)
            ? new Found(file.toString(), file.toUri(), decode(Files.readAllBytes(file)))
            : null;
      }
      ZipEntry entry = archive.getEntry(name);
      if (entry == null) {
        return null;
      }
      try (InputStream in = archive.getInputStream(entry)) {
        URI uri = new URI("jar", "file://" + root + "!/" + name, null);
        return new Found(root + "!/" + name, uri, decode(in.readAllBytes()));
      }
    } catch (IOException | URISyntaxException | InvalidPathException _) {
      return null;
    }
  }

  /** Bytes that are not UTF-8 become replacement characters, which keeps the lines in place. */
  private static String decode(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8);
  }

  private @Nullable ZipFile archive(Path path) {
    return archives.computeIfAbsent(path, SourceFinder::open).orElse(null);
  }

  private static Optional<ZipFile> open(Path path) {
    try {
      return Files.isRegularFile(path) ? Optional.of(new ZipFile(path.toFile())) : Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
