package dev.granita.model;

import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What access control knows of a module: what it reads, and what it exports to whom. */
public final class GuestModule {
  private final GuestLoader loader;
  private final @Nullable String name;
  private final @Nullable String version;
  private final boolean isOpen;

  // Weak, so that a module keeps no other loader alive.
  private final Set<GuestModule> reads = Collections.newSetFromMap(new WeakHashMap<>());
  private final Map<GuestModule, Set<String>> qualifiedExports = new WeakHashMap<>();
  private final Set<String> exports = new HashSet<>();
  private final Set<String> exportsToUnnamed = new HashSet<>();
  private boolean readsUnnamed;
  private volatile @Nullable GuestObject object;

  /** A module with no name is its loader's unnamed module. An open one exports every package. */
  public GuestModule(
      GuestLoader loader, @Nullable String name, @Nullable String version, boolean isOpen) {
    this.loader = loader;
    this.name = name;
    this.version = version;
    this.isOpen = isOpen;
  }

  public GuestLoader loader() {
    return loader;
  }

  public @Nullable String name() {
    return name;
  }

  public @Nullable String version() {
    return version;
  }

  public boolean isNamed() {
    return name != null;
  }

  /** The guest's {@code Module}. Boot classes have none until the module system starts. */
  public @Nullable GuestObject object() {
    return object;
  }

  public void bind(GuestObject module) {
    PeeredObject.setPeer(module, this);
    object = module;
  }

  /** Makes this module read another, or all unnamed modules for null. */
  public synchronized void addReads(@Nullable GuestModule other) {
    if (other == null) {
      readsUnnamed = true;
    } else {
      reads.add(other);
    }
  }

  /** Exports a package, given by its internal name, to one module, or to all for null. */
  public synchronized void addExports(String packageName, @Nullable GuestModule to) {
    (to == null ? exports : qualifiedExports.computeIfAbsent(to, _ -> new HashSet<>()))
        .add(packageName);
  }

  public synchronized void addExportsToUnnamed(String packageName) {
    exportsToUnnamed.add(packageName);
  }

  public synchronized boolean reads(GuestModule other) {
    return name == null
        || other == this
        || (other.loader.isBoot() && "java.base".equals(other.name))
        || (readsUnnamed && !other.isNamed())
        || reads.contains(other);
  }

  public synchronized boolean exports(String packageName, GuestModule to) {
    return isOpen
        || to == this
        || exports.contains(packageName)
        || (!to.isNamed() && exportsToUnnamed.contains(packageName))
        || qualifiedExports.getOrDefault(to, Set.of()).contains(packageName);
  }

  @Override
  public String toString() {
    if (name != null) {
      return "module " + name;
    }
    return "unnamed module @0x" + HexFormat.of().toHexDigits(IdentityHashes.of(object));
  }

  /** What has been added to a module, for a snapshot to add again. */
  public record Grants(
      List<GuestModule> reads,
      boolean readsUnnamed,
      List<String> exports,
      List<String> exportsToUnnamed,
      Map<GuestModule, Set<String>> qualifiedExports) {}

  public synchronized Grants grants() {
    return new Grants(
        List.copyOf(reads),
        readsUnnamed,
        List.copyOf(exports),
        List.copyOf(exportsToUnnamed),
        Map.copyOf(qualifiedExports));
  }

  public boolean isOpen() {
    return isOpen;
  }
}
