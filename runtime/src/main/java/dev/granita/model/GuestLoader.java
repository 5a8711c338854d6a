package dev.granita.model;

import dev.granita.classfile.GuestApi;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** What the VM knows of one class loader: its classes, and its modules. */
public final class GuestLoader {
  private final Linker linker;
  private final @Nullable GuestObject object;
  private final GuestModule unnamedModule;
  private final MirrorLoader mirrorLoader = new MirrorLoader();
  private final Map<String, InstanceClass> classes = new ConcurrentHashMap<>();
  private final Map<String, GuestModule> modulesByPackage = new ConcurrentHashMap<>();
  private final Set<String> moduleNames = ConcurrentHashMap.newKeySet();
  private final Queue<InstanceClass> keptAlive = new ConcurrentLinkedQueue<>();
  private final boolean isPrivileged;
  private volatile List<PreloadedClasses> preloaded = List.of();

  /** Makes the peer of a guest {@code ClassLoader}, or the boot loader for null. */
  public GuestLoader(Linker linker, @Nullable GuestObject object) {
    this.linker = linker;
    this.object = object;
    this.unnamedModule = new GuestModule(this, null, null, true);
    this.isPrivileged =
        object == null
            || object
                .guestClass()
                .isBootClass("jdk/internal/loader/ClassLoaders$PlatformClassLoader");
  }

  public Linker linker() {
    return linker;
  }

  /** The guest's {@code ClassLoader}, or null for the boot loader. */
  public @Nullable GuestObject object() {
    return object;
  }

  /** Makes a class that has no name here live as long as this loader. */
  public void keepAlive(InstanceClass hidden) {
    keptAlive.add(hidden);
  }

  public boolean isBoot() {
    return object == null;
  }

  /** Whether this is the boot or the platform loader. */
  public boolean isPrivileged() {
    return isPrivileged;
  }

  /** Whether this is the boot, the platform or the application loader. */
  public boolean isBuiltIn() {
    return isPrivileged
        || (object != null
            && object.guestClass().isBootClass("jdk/internal/loader/ClassLoaders$AppClassLoader"));
  }

  /** Whether this defines the classes of sources that the host evaluated. */
  public boolean isForSources() {
    return object != null && object.guestClass().isBootClass(GuestApi.SOURCE_LOADER);
  }

  /** A source that redeclares a class has a new loader, but still sees its package's members. */
  boolean sharesPackagesWith(GuestLoader other) {
    return this == other || (isForSources() && other.isForSources());
  }

  MirrorLoader mirrorLoader() {
    return mirrorLoader;
  }

  /** The class of the given internal name that this loader defined or initiated, if any. */
  public @Nullable InstanceClass loadedClass(String name) {
    InstanceClass known = classes.get(name);
    return known != null ? known : findPreloaded(name);
  }

  private @Nullable InstanceClass findPreloaded(String name) {
    for (PreloadedClasses source : preloaded) {
      InstanceClass found = source.find(name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Adds to this loader's dictionary, before the guest runs. Earlier additions come first. */
  public void preload(PreloadedClasses source) {
    List<PreloadedClasses> all = new ArrayList<>(preloaded);
    all.add(source);
    preloaded = all;
  }

  /** The names for which {@link #loadedClass} has an answer. */
  public Set<String> loadedNames() {
    Set<String> names = new HashSet<>(classes.keySet());
    for (PreloadedClasses source : preloaded) {
      names.addAll(source.names());
    }
    return names;
  }

  /** Leaves out the preloaded classes that nothing has used yet. */
  public Collection<InstanceClass> loadedClasses() {
    return classes.values();
  }

  /** Records this as an initiating loader, and returns the class that then has the name. */
  public InstanceClass record(InstanceClass type) {
    InstanceClass earlier = classes.putIfAbsent(type.name(), type);
    return earlier != null ? earlier : type;
  }

  public GuestModule unnamedModule() {
    return unnamedModule;
  }

  /** The module of a package, given by its internal name. */
  public GuestModule moduleOf(String packageName) {
    return modulesByPackage.getOrDefault(packageName, unnamedModule);
  }

  public void addModule(GuestModule module, List<String> packageNames) {
    moduleNames.add(module.name());
    for (String packageName : packageNames) {
      modulesByPackage.put(packageName, module);
    }
  }

  public boolean hasModule(String name) {
    return moduleNames.contains(name);
  }

  /** The packages of this loader's named modules. */
  public Map<String, GuestModule> packages() {
    return Collections.unmodifiableMap(modulesByPackage);
  }
}
