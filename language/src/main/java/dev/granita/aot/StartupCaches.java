package dev.granita.aot;

import dev.granita.base.StartupException;
import dev.granita.os.OperatingSystem;
import dev.granita.thread.GuestThread;
import dev.granita.vm.CacheOptions;
import dev.granita.vm.Jvm;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Decides which caches one context starts from, and writes the one that it trains. */
public final class StartupCaches {
  private static final String NO_FOLDER = "its folder is missing or read-only";

  private final Jvm jvm;
  private final CacheOptions options;
  private final SnapshotMaker maker;
  private @Nullable Archive snapshot;
  private @Nullable ApplicationPreloader application;

  /** {@code coldBoot} boots a VM on its main thread, and says whether that worked. */
  public StartupCaches(Jvm jvm, BiPredicate<Jvm, GuestThread> coldBoot) {
    this.jvm = jvm;
    options = jvm.settings().caches();
    maker = new SnapshotMaker(jvm, coldBoot);
  }

  /**
   * Starts the JDK on the main thread, which is attached and has no constructed {@code Thread} yet.
   *
   * @return false if the JDK refused its options, and has said why
   */
  public boolean start(GuestThread main) {
    if (options.output() != null) {
      checkWritable(options.output());
      Objects.requireNonNull(jvm.profiles()).gate().closeForTraining();
    }
    boolean isRestored = options.mode() != CacheOptions.Mode.OFF && restore(main);
    if (!isRestored && !maker.coldBoot().test(jvm, main)) {
      return false;
    } else if (application != null) {
      application.preload();
    }
    return true;
  }

  private boolean restore(GuestThread main) {
    CacheKey key = CacheKey.of(jvm.settings());
    if (options.cache() != null) {
      open(options.cache(), key);
    }
    SnapshotRestorer restorer;
    try {
      snapshot = snapshot != null ? snapshot : defaultSnapshot(key);
      restorer = new SnapshotRestorer(jvm, snapshot);
      restorer.checkProperties();
    } catch (UnusableCacheException e) {
      if (options.mode() == CacheOptions.Mode.ON && application == null) {
        throw new StartupException("cannot use the default AOT cache: " + e.getMessage());
      }
      return false;
    }
    restorer.restore(main);
    return true;
  }

  private void open(Path path, CacheKey key) {
    try {
      CacheFile file = CacheFile.read(path, key);
      if (file.application() != null) {
        ApplicationPreloader preloader = new ApplicationPreloader(jvm, file.application());
        preloader.checkInputs();
        preloader.restoreProfiles();
        application = preloader;
      }
      snapshot = file.snapshot();
    } catch (UnusableCacheException e) {
      String problem = "cannot use the AOT cache " + path + ": " + e.getMessage();
      if (options.mode() == CacheOptions.Mode.ON) {
        throw new StartupException(problem);
      }
      warn(problem);
    }
  }

  private Archive defaultSnapshot(CacheKey key) {
    if (!CacheKey.hasDefaultOptions(jvm.settings())) {
      throw new UnusableCacheException(
          "it is for the default lock words, finalization and system assertions");
    }
    DefaultCache cache = new DefaultCache(jvm.settings(), key);
    Archive found = cache.find();
    return found != null ? found : cache.make(maker);
  }

  /** A training run may be long, so it should not find out at its end. */
  private static void checkWritable(Path output) {
    Path folder = output.toAbsolutePath().getParent();
    if (Files.exists(output) && !Files.isRegularFile(output)) {
      throw new StartupException(cannotWrite(output, "it is not a file"));
    } else if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new StartupException(cannotWrite(output, NO_FOLDER));
    }
  }

  public boolean isTraining() {
    return options.output() != null;
  }

  /** Writes the application cache of a training run. It needs a guest thread. */
  public void finishTraining() {
    Path output = Objects.requireNonNull(options.output());
    try {
      Archive classes =
          ApplicationWriter.write(jvm, application == null ? 0 : application.trainedWork());
      new CacheFile(
              CacheKey.of(jvm.settings()), snapshot != null ? snapshot : maker.make(), classes)
          .write(Files.exists(output) ? output.toRealPath() : output);
    } catch (FileSystemException e) {
      // Its message starts with the name of a temporary file, and may have no more.
      warn(cannotWrite(output, Objects.requireNonNullElse(e.getReason(), NO_FOLDER)));
    } catch (IOException | UnusableCacheException e) {
      warn(cannotWrite(output, e.getMessage()));
    }
  }

  private static String cannotWrite(Path output, @Nullable String reason) {
    return "cannot write the AOT cache " + output + ": " + reason;
  }

  private void warn(String problem) {
    new PrintStream(jvm.env().err(), true, OperatingSystem.NAME_CHARSET)
        .println("granita: " + problem);
  }
}
