package dev.granita.link;

import dev.granita.classfile.BadClassException;
import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.JdkImage;
import dev.granita.classfile.SearchPath;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.InstanceClass.Origin;
import dev.granita.model.Throw;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Derives classes from class files: JVMS 5.3.5. */
public final class ClassDefiner {
  private record InProgress(GuestLoader loader, String name) {}

  private final Classes classes;
  private final JdkImage image;
  private final ClassCensus census = new ClassCensus();
  private final ThreadLocal<List<InProgress>> loadingSupertypes =
      ThreadLocal.withInitial(ArrayList::new);
  private final AtomicLong hiddenSerial = new AtomicLong();

  ClassDefiner(Classes classes, JdkImage image) {
    this.image = image;
    this.classes = classes;
  }

  public ClassCensus census() {
    return census;
  }

  /** Two threads may race here. Both get the winner's class. */
  InstanceClass defineFromImage(String name, ClassModel model) {
    return defineBoot(name, model, Origin.BOOT, null);
  }

  /** As {@link #defineFromImage}, for a user's class, which must pass every check. */
  InstanceClass defineFromBootPath(String name, SearchPath.Found found) {
    Origin untrusted = new Origin(null, null, null, null, false);
    return defineBoot(name, parse(name, found.bytes()), untrusted, found.source());
  }

  private InstanceClass defineBoot(
      String name, ClassModel model, Origin origin, @Nullable String source) {
    InstanceClass type = derive(classes.bootLoader(), name, model, origin);
    InstanceClass winner = classes.constraints().record(classes.bootLoader(), type);
    if (winner == type) {
      classes.options().log().loaded(type, source);
    }
    return winner;
  }

  /**
   * {@code ClassLoader.defineClass}.
   *
   * @param expectedName the internal name that the class must have, if the caller knows it
   */
  public InstanceClass define(
      GuestLoader loader,
      @Nullable String expectedName,
      byte[] bytes,
      @Nullable GuestObject protectionDomain) {
    boolean isTrusted = expectedName != null && isInImage(loader, expectedName, bytes);
    ClassModel model = isTrusted ? ClassFiles.parseTrusted(bytes) : parse(expectedName, bytes);
    String name = model.thisClass().asInternalName();
    if (name.startsWith("java/") && !loader.isPrivileged()) {
      throw Throw.of(
          "java/lang/SecurityException",
          "Prohibited package name: " + InstanceClass.packageOf(name).replace('/', '.'));
    }
    InstanceClass type =
        derive(loader, name, model, new Origin(protectionDomain, null, null, null, isTrusted));
    if (!isTrusted) {
      charge(type, bytes);
    }
    InstanceClass recorded = classes.constraints().record(loader, type);
    if (recorded != type) {
      throw Throw.of(
          "java/lang/LinkageError",
          "loader "
              + Whereabouts.nameOf(loader)
              + " attempted duplicate "
              + Whereabouts.kindOf(recorded)
              + " definition for "
              + type
              + ". ("
              + Whereabouts.withParentLoader(recorded)
              + ")");
    }
    return type;
  }

  /**
   * Defines a hidden class. No dictionary has it, so it lives only as long as it is referred to.
   *
   * @param name the internal name before the suffix, or null for the one in the class file
   * @param nestHost the nest to join, or null for a nest of its own
   */
  public InstanceClass defineHidden(
      GuestLoader loader,
      @Nullable String name,
      byte[] bytes,
      @Nullable GuestObject protectionDomain,
      @Nullable InstanceClass nestHost,
      @Nullable Object classData) {
    // Those of the boot loader are the JDK's lambda forms and the like.
    boolean isTrusted = loader.isBoot();
    ClassModel model = isTrusted ? ClassFiles.parseTrusted(bytes) : parse(null, bytes);
    Origin origin = new Origin(protectionDomain, nextSuffix(), nestHost, classData, isTrusted);
    InstanceClass type =
        derive(loader, name != null ? name : model.thisClass().asInternalName(), model, origin);
    charge(type, bytes);
    return type;
  }

  /** A guess at what a class takes of the host, with its mirror and the trees of its methods. */
  private void charge(InstanceClass type, byte[] bytes) {
    classes.allocationMeter().charge(type, 4096 + 4L * bytes.length);
  }

  /** Defines a hidden class that the VM itself wrote, in the nest of {@code neighbour}. */
  public InstanceClass defineGenerated(InstanceClass neighbour, byte[] bytes) {
    ClassModel model = ClassFiles.parseTrusted(bytes);
    Origin origin =
        new Origin(
            neighbour.origin().protectionDomain(), nextSuffix(), neighbour.nestHost(), null, true);
    InstanceClass type =
        derive(neighbour.loader(), model.thisClass().asInternalName(), model, origin);
    classes.options().log().loaded(type, neighbour.toString());
    return type;
  }

  /**
   * Adds a class that a cache holds, from a run in which it passed every check. Two threads may
   * race here. Both get the winner's class.
   */
  public InstanceClass admitPreloaded(InstanceClass type) {
    if (!type.origin().isTrusted()) {
      readValueDeclarations(type);
    }
    Inheritance.markOverrides(type);
    return type.loader().record(type);
  }

  /** How many suffixes hidden classes have got. */
  public long hiddenCount() {
    return hiddenSerial.get();
  }

  /** Keeps clear of the suffixes that the hidden classes of a snapshot have. */
  public void skipSuffixes(long count) {
    hiddenSerial.addAndGet(count);
  }

  private String nextSuffix() {
    return "0x" + HexFormat.of().toHexDigits(hiddenSerial.incrementAndGet());
  }

  /** The platform and application loaders define part of the JDK, which a user may have patched. */
  private boolean isInImage(GuestLoader loader, String name, byte[] bytes) {
    String module = loader.moduleOf(InstanceClass.packageOf(name)).name();
    return module != null
        && loader.isBuiltIn()
        && Arrays.equals(image.read(module, name + ".class"), bytes);
  }

  private ClassModel parse(@Nullable String expectedName, byte[] bytes) {
    try {
      return ClassFiles.parse(expectedName, bytes, classes.options().allowsPreview());
    } catch (BadClassException e) {
      throw Throw.of(e.errorName(), e.getMessage());
    }
  }

  private InstanceClass derive(GuestLoader loader, String name, ClassModel model, Origin origin) {
    if (origin.hiddenSuffix() == null && isLoading(loader, name)) {
      throw Throw.of("java/lang/ClassCircularityError", name);
    }
    List<InProgress> inProgress = loadingSupertypes.get();
    InstanceClass superclass = null;
    List<InstanceClass> interfaces = new ArrayList<>(model.interfaces().size());
    inProgress.add(new InProgress(loader, name));
    try {
      for (ClassEntry entry : model.interfaces()) {
        interfaces.add(loadSupertype(loader, entry));
      }
      if (model.superclass().isPresent()) {
        superclass = loadSupertype(loader, model.superclass().get());
      }
    } finally {
      inProgress.removeLast();
    }
    InstanceClass type = new InstanceClass(name, loader, model, superclass, interfaces, origin);
    if (origin != Origin.BOOT) {
      Inheritance.checkSupertypes(type);
    }
    if (!origin.isTrusted()) {
      readValueDeclarations(type);
    }
    Inheritance.markOverrides(type);
    census.add(type);
    return type;
  }

  private void readValueDeclarations(InstanceClass type) {
    List<InProgress> inProgress = loadingSupertypes.get();
    inProgress.add(new InProgress(type.loader(), type.name()));
    try {
      ValueDeclarations.read(type, this);
    } finally {
      inProgress.removeLast();
    }
  }

  /** Whether this thread is loading the classes that the named one cannot be defined without. */
  boolean isLoading(GuestLoader loader, String name) {
    for (InProgress other : loadingSupertypes.get()) {
      if (other.loader == loader && other.name.equals(name)) {
        return true;
      }
    }
    return false;
  }

  private InstanceClass loadSupertype(GuestLoader loader, ClassEntry entry) {
    return (InstanceClass) classes.loading().load(loader, entry.asInternalName());
  }
}
