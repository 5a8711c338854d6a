package dev.granita.aot;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.vm.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The snapshot that a run gets without asking. It is made at first use, kept in a folder that no
 * other user can write, and shared by the contexts of a process.
 */
final class DefaultCache {
  /** By the JDK's fingerprint. The rest of the key is the same throughout a process. */
  private static final Map<Integer, Archive> IN_PROCESS = new ConcurrentHashMap<>();

  private static final AtomicBoolean HAS_BOOTED_WITHOUT = new AtomicBoolean();

  /** Contexts that start together wait for one snapshot, and do not each make their own. */
  private static final ReentrantLock MAKING = new ReentrantLock();

  private final CacheKey key;
  private final Path folder;
  private final Path file;

  DefaultCache(Settings settings, CacheKey key) {
    this.key = key;
    Path chosen = settings.caches().folder();
    folder = chosen != null ? chosen.toAbsolutePath() : usersFolder();
    // A new build in the same place replaces its predecessor's file.
    Fingerprint places = new Fingerprint().add(settings.javaHome().toString());
    for (File location : Build.LOCATIONS) {
      places.add(location.getPath());
    }
    file = folder.resolve("boot-" + Integer.toHexString(places.value()) + ".aot");
  }

  private static Path usersFolder() {
    String base = System.getenv("XDG_CACHE_HOME");
    return base != null && base.startsWith("/")
        ? Path.of(base, "granita")
        : Path.of(System.getProperty("user.home"), ".cache", "granita");
  }

  /** The snapshot, if this process or the folder has it. */
  @Nullable Archive find() {
    Archive known = IN_PROCESS.get(key.jdk());
    if (known != null || !isTrusted(folder) || !isTrusted(file)) {
      return known;
    }
    try {
      CacheFile cache = CacheFile.read(file, key);
      IN_PROCESS.put(key.jdk(), cache.snapshot());
      return cache.snapshot();
    } catch (UnusableCacheException _) {
      return null;
    }
  }

  /**
   * Makes the snapshot, which takes longer than a boot. So where it cannot be kept, the first
   * context of a process, which may be the only one, goes without.
   */
  Archive make(SnapshotMaker maker) {
    boolean canKeep = prepareFolder();
    if (!canKeep && !HAS_BOOTED_WITHOUT.getAndSet(true)) {
      throw new UnusableCacheException(folder + " cannot be written, or other users can write it");
    }
    TruffleSafepoint.setBlockedThreadInterruptible(null, ReentrantLock::lockInterruptibly, MAKING);
    try {
      Archive madeMeanwhile = IN_PROCESS.get(key.jdk());
      return madeMeanwhile != null ? madeMeanwhile : keep(maker.make(), canKeep);
    } finally {
      MAKING.unlock();
    }
  }

  private Archive keep(Archive snapshot, boolean inFolder) {
    IN_PROCESS.put(key.jdk(), snapshot);
    if (inFolder) {
      try {
        new CacheFile(key, snapshot, null).write(file);
      } catch (IOException _) {
        // The next process tries again.
      }
    }
    return snapshot;
  }

  private boolean prepareFolder() {
    if (Build.LOCATIONS.isEmpty() || !folder.isAbsolute()) {
      return false;
    }
    try {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } catch (IOException _) {
      return false;
    }
    return Files.isWritable(folder) && isTrusted(folder);
  }

  /**
   * Whoever can write a cache can run any code. The owner of Granita's own files can do so anyway.
   */
  private static boolean isTrusted(Path path) {
    try {
      PosixFileAttributes attributes = Files.readAttributes(path, PosixFileAttributes.class);
      Set<PosixFilePermission> permissions = attributes.permissions();
      return path.isAbsolute()
          && !Build.LOCATIONS.isEmpty()
          && !permissions.contains(PosixFilePermission.GROUP_WRITE)
          && !permissions.contains(PosixFilePermission.OTHERS_WRITE)
          && (attributes.owner().getName().equals(System.getProperty("user.name"))
              || attributes.owner().equals(Files.getOwner(Build.LOCATIONS.getFirst().toPath())));
    } catch (IOException _) {
      return false;
    }
  }
}
