package dev.granita.aot;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.ClassFiles;
import dev.granita.model.GuestField;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassModel;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Tells the classes that a built-in loader read from its own files from those that a program made
 * or changed. Only the first kind would be there in another run.
 */
final class ClassSources implements AutoCloseable {
  private final Jvm jvm;
  private final List<String> searched;
  private final List<String> modulePaths;
  private final Map<File, JarFile> jars = new HashMap<>();

  ClassSources(Jvm jvm, List<String> searched, List<String> modulePaths) {
    this.jvm = jvm;
    this.searched = searched;
    this.modulePaths = modulePaths;
  }

  /** Whether a class is exactly the one in the JDK's image. */
  boolean isFromImage(InstanceClass type) {
    return type.origin().isTrusted()
        && (type.origin() == InstanceClass.Origin.BOOT || !type.loader().isBoot())
        && type.module().isNamed();
  }

  /** The URL of a class's code source. Null if it has none, or has signers to check in each run. */
  @Nullable String locationOf(InstanceClass type) {
    GuestObject source = field(type.origin().protectionDomain(), "codesource");
    GuestObject url = field(source, "location");
    if (source == null
        || url == null
        || source.guestClass().slot("signers").getObject(source) != null) {
      return null;
    }
    return text(url, "protocol") + ":" + text(url, "file");
  }

  /** Whether the class's code source has this very class file, and is known to the cache's key. */
  boolean isInItsSource(InstanceClass type, String location) {
    String resource = type.name() + ".class";
    try {
      File source = new File(new URI(location));
      Path real = source.toPath().toRealPath();
      if (!searched.contains(source.getPath())
          && modulePaths.stream().noneMatch(real::startsWith)) {
        return false;
      }
      byte[] found =
          source.isDirectory()
              ? Files.readAllBytes(real.resolve(resource))
              : readFromJar(source, resource);
      // Checking a class file also normalizes it.
      ClassModel checked = ClassFiles.parse(type.name(), found, jvm.settings().flags().preview());
      return Arrays.equals(ClassFiles.bytesOf(checked), ClassFiles.bytesOf(type.model()));
    } catch (IOException | URISyntaxException | IllegalArgumentException | BadClassException _) {
      return false;
    }
  }

  private byte[] readFromJar(File file, String resource) throws IOException {
    JarFile jar = jars.get(file);
    if (jar == null) {
      jar = new JarFile(file, false, ZipFile.OPEN_READ, JarFile.runtimeVersion());
      jars.put(file, jar);
    }
    JarEntry entry = jar.getJarEntry(resource);
    try (InputStream in =
        entry == null ? InputStream.nullInputStream() : jar.getInputStream(entry)) {
      return in.readAllBytes();
    }
  }

  /** A field that the holder's own class declares. */
  static @Nullable GuestObject field(@Nullable GuestObject holder, String name) {
    GuestField field = holder == null ? null : holder.guestClass().members().field(name);
    return field == null ? null : (GuestObject) field.slot().getObject(holder);
  }

  @Nullable String text(@Nullable GuestObject holder, String name) {
    GuestObject string = field(holder, name);
    return string == null ? null : jvm.strings().toHost(string);
  }

  @Override
  public void close() throws IOException {
    for (JarFile jar : jars.values()) {
      jar.close();
    }
  }
}
