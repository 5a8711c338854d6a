package dev.granita.vm;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.TruffleLanguage.Env;
import dev.granita.classfile.BootPath;
import dev.granita.classfile.JdkImage;
import dev.granita.limit.CpuLimit;
import dev.granita.limit.HeapLimit;
import dev.granita.limit.Limits;
import dev.granita.link.ClassLog;
import dev.granita.link.Classes;
import dev.granita.link.LoadingOptions;
import dev.granita.link.ToolWatch;
import dev.granita.memory.OffHeap;
import dev.granita.model.Strings;
import dev.granita.os.OperatingSystem;
import dev.granita.sync.Monitors;
import dev.granita.thread.Threads;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The parts of one context's virtual machine. Contexts share none of them. */
public final class Jvm {
  private final TruffleLanguage<?> language;
  private final Env env;
  private final Platform platform;
  private final Settings settings;
  private final JdkImage image;
  private final OffHeap offHeap;
  private final @Nullable HeapLimit heapLimit;
  private final @Nullable CpuLimit cpuLimit;
  private final Queue<Runnable> closers = new ConcurrentLinkedQueue<>();
  private final Monitors monitors = new Monitors();
  private final ToolWatch toolWatch = new ToolWatch();
  private final OperatingSystem os;
  private final Classes classes;
  private final Threads threads;
  private final NativeRegistry natives;
  private final @Nullable Profiles profiles;
  private final HostInterface hostInterface;

  /** The platform's parts get this object before it is complete, and must only keep it. */
  public Jvm(TruffleLanguage<?> language, Env env, Settings settings, Platform platform)
      throws IOException {
    this.language = language;
    this.env = env;
    this.platform = platform;
    this.settings = settings;
    CacheOptions caches = settings.caches();
    profiles = caches.cache() == null && caches.output() == null ? null : new Profiles(settings);
    if (settings.lockWords().asksWhat()) {
      env.out().write(settings.lockWords().describe().getBytes(StandardCharsets.UTF_8));
      env.out().flush();
    }
    image = JdkImage.open(settings.javaHome());

    os = new OperatingSystem(env, settings.hostFiles(), settings.javaHome(), settings.codePaths());
    LoadingOptions loading =
        new LoadingOptions(
            new BootPath(settings.properties()),
            settings.flags().preview(),
            new ClassLog(settings.flags().verboseClass() ? env.out() : null),
            settings.flattens());
    classes =
        new Classes(
            image,
            loading,
            monitors,
            settings.lockWords(),
            platform.newTranslator(this, language),
            platform.newCallSiteLinker(this));
    threads =
        new Threads(
            env,
            classes,
            classes.strings(),
            settings.stackBytes(),
            monitors::announceDeath,
            monitors::holdsLock);
    threads.setSpillRunner(() -> platform.newSpillRunner(this, language));
    Limits limits = settings.limits();
    heapLimit =
        limits.heapBytes() == Limits.NONE
            ? null
            : new HeapLimit(limits.heapBytes(), env, threads.system());
    if (heapLimit != null) {
      classes.allocationMeter().setBudget(heapLimit);
    }
    offHeap = new OffHeap(heapLimit);
    cpuLimit =
        limits.cpuNanos() == Limits.NONE ? null : new CpuLimit(limits.cpuNanos(), env, threads);
    threads.limitTo(limits.threads(), heapLimit);
    natives = platform.newNatives(this);
    hostInterface = platform.newHostInterface(this);
  }

  /** Another VM in the same Truffle context, which the caller must close. */
  public Jvm newSibling(Settings others) throws IOException {
    return new Jvm(language, env, others, platform);
  }

  public TruffleLanguage<?> language() {
    return language;
  }

  public HostInterface hostInterface() {
    return hostInterface;
  }

  public Env env() {
    return env;
  }

  public Settings settings() {
    return settings;
  }

  public JdkImage image() {
    return image;
  }

  public OffHeap offHeap() {
    return offHeap;
  }

  public @Nullable HeapLimit heapLimit() {
    return heapLimit;
  }

  public @Nullable CpuLimit cpuLimit() {
    return cpuLimit;
  }

  /** Comes once the JDK has booted, before any of the application's code runs. */
  public void startClock() {
    if (cpuLimit != null) {
      cpuLimit.start();
    }
  }

  public OperatingSystem os() {
    return os;
  }

  public Monitors monitors() {
    return monitors;
  }

  public ToolWatch toolWatch() {
    return toolWatch;
  }

  public Classes classes() {
    return classes;
  }

  public Strings strings() {
    return classes.strings();
  }

  public Threads threads() {
    return threads;
  }

  /** Null unless the options name an application cache. */
  public @Nullable Profiles profiles() {
    return profiles;
  }

  public NativeRegistry natives() {
    return natives;
  }

  /** Has {@link #close} also undo something that would keep this VM reachable. */
  public void whenClosed(Runnable closer) {
    closers.add(closer);
  }

  /** Releases descriptors and memory. No guest code runs after this. */
  public void close() {
    if (cpuLimit != null) {
      cpuLimit.close();
    }
    closers.forEach(Runnable::run);
    threads.close();
    os.close();
    classes.options().bootPath().close();
    offHeap.close();
  }
}
