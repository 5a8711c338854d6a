package dev.granita.eval;

import dev.granita.classfile.GuestApi;
import dev.granita.vm.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipFile;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * All that javac may read: the JDK, the context's class path, Granita's library, and the classes of
 * earlier sources. It finds no sources, processors or plug-ins, and writes only to memory.
 */
final class CompilerFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  /** Unlike javac's own class path, a location of ours does not follow the manifests of jars. */
  private static final Location CODE = StandardLocation.locationFor("GRANITA_CODE");

  private static final Location API = StandardLocation.locationFor("GRANITA_API");

  private final Map<String, byte[]> earlier;
  private final Map<String, byte[]> written = new LinkedHashMap<>();

  private final class InMemory extends SimpleJavaFileObject {
    final String binaryName;

    InMemory(String binaryName) {
      super(uriOf(binaryName + Kind.CLASS.extension), Kind.CLASS);
      this.binaryName = binaryName;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(Objects.requireNonNull(earlier.get(binaryName)));
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          written.put(binaryName, toByteArray());
        }
      };
    }
  }

  CompilerFiles(StandardJavaFileManager files, Settings settings, Map<String, byte[]> earlier)
      throws IOException {
    super(files);
    this.earlier = earlier;
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
    files.setLocationFromPaths(
        CODE, settings.codePaths().stream().filter(CompilerFiles::hasClasses).toList());
    files.setLocationFromPaths(API, List.of(GuestApi.location()));
    if (!Files.isSameFile(settings.javaHome(), Path.of(System.getProperty("java.home")))) {
      files.handleOption("--system", List.of(settings.javaHome().toString()).iterator());
    }
  }

  /** The guest passes over an entry that is neither a folder nor an archive, and so must javac. */
  private static boolean hasClasses(Path entry) {
    try {
      if (!Files.isDirectory(entry)) {
        new ZipFile(entry.toFile()).close();
      }
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  static URI uriOf(String fileName) {
    try {
      return new URI("memory", null, "/" + fileName, null);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** The class files written since the last call, by binary name. */
  Map<String, byte[]> takeWritten() {
    Map<String, byte[]> taken = new LinkedHashMap<>(written);
    written.clear();
    return taken;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurse) throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    // Of two files for one class, javac takes the first.
    List<JavaFileObject> found = new ArrayList<>();
    for (String name : earlier.keySet()) {
      if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
        found.add(new InMemory(name));
      }
    }
    boolean isApi =
        List.of(GuestApi.PACKAGE, GuestApi.VALUE).contains(packageName.replace('.', '/'));
    super.list(isApi ? API : CODE, packageName, Set.of(Kind.CLASS), false).forEach(found::add);
    return found;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    if (file instanceof InMemory known) {
      return known.binaryName;
    }
    return super.inferBinaryName(location == StandardLocation.CLASS_PATH ? CODE : location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, Kind kind, FileObject sibling) {
    return new InMemory(className);
  }

  /** A plug-in that starts by itself would be the guest's code, running on the host. */
  @Override
  public ClassLoader getClassLoader(Location location) {
    return new URLClassLoader(new URL[0], null);
  }
}
