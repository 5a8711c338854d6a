package dev.granita.link;

import dev.granita.classfile.ClassFiles;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.InstanceClass.Origin;
import dev.granita.model.Throw;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Derives classes from class files: JVMS 5.3.5. */
public final class ClassDefiner {
  private record InProgress(GuestLoader loader, String name) {}

  private final Classes classes;
  private final ThreadLocal<List<InProgress>> loadingSupertypes =
      ThreadLocal.withInitial(ArrayList::new);
  private final AtomicLong hiddenSerial = new AtomicLong();

  ClassDefiner(Classes classes) {
    this.classes = classes;
  }

  /** Two threads may race here. Both get the winner's class. */
  InstanceClass defineFromImage(String name, byte[] bytes) {
    GuestLoader boot = classes.bootLoader();
    return classes
        .constraints()
        .record(boot, derive(boot, name, ClassFiles.parseTrusted(bytes), Origin.BOOT));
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
    ClassModel model = parse(expectedName, bytes);
    String name = model.thisClass().asInternalName();
    if (expectedName != null && !expectedName.equals(name)) {
      throw Throw.noClassDefFound(expectedName + " (wrong name: " + name + ")", null);
    }
    if (name.startsWith("java/") && !loader.isPrivileged()) {
      throw Throw.of(
          "java/lang/SecurityException",
          "Prohibited package name: " + InstanceClass.packageOf(name).replace('/', '.'));
    }
    InstanceClass type =
        derive(loader, name, model, new Origin(protectionDomain, null, null, null));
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
    ClassModel model = parse(name, bytes);
    String suffix = "0x" + HexFormat.of().toHexDigits(hiddenSerial.incrementAndGet());
    Origin origin = new Origin(protectionDomain, suffix, nestHost, classData);
    return derive(loader, name != null ? name : model.thisClass().asInternalName(), model, origin);
  }

  private static ClassModel parse(@Nullable String name, byte[] bytes) {
    try {
      return ClassFiles.parse(name != null ? name : "<Unknown>", bytes);
    } catch (ClassFormatError e) {
      throw Throw.of(e.getClass().getName().replace('.', '/'), e.getMessage());
    }
  }

  private InstanceClass derive(GuestLoader loader, String name, ClassModel model, Origin origin) {
    if (model.superclass().isEmpty() && !(loader.isBoot() && name.equals("java/lang/Object"))) {
      throw model.isModuleInfo()
          ? Throw.noClassDefFound(
              name + " is not a class because access_flag ACC_MODULE is set", null)
          : Throw.of(
              "java/lang/ClassFormatError", "Invalid superclass index 0 in class file " + name);
    }
    List<InProgress> inProgress = loadingSupertypes.get();
    for (InProgress other : inProgress) {
      if (other.loader == loader && other.name.equals(name) && origin.hiddenSuffix() == null) {
        throw Throw.of("java/lang/ClassCircularityError", name);
      }
    }
    InstanceClass superclass = null;
    List<InstanceClass> interfaces = new ArrayList<>(model.interfaces().size());
    inProgress.add(new InProgress(loader, name));
    try {
      for (ClassEntry entry : model.interfaces()) {
        interfaces.add(loadSupertype(loader, name, entry));
      }
      if (model.superclass().isPresent()) {
        superclass = loadSupertype(loader, name, model.superclass().get());
      }
    } finally {
      inProgress.removeLast();
    }
    InstanceClass type = new InstanceClass(name, loader, model, superclass, interfaces, origin);
    if (origin != Origin.BOOT) {
      Inheritance.checkSupertypes(type);
    }
    Inheritance.markOverrides(type);
    return type;
  }

  private InstanceClass loadSupertype(GuestLoader loader, String subtype, ClassEntry entry) {
    if (classes.loading().load(loader, entry.asInternalName()) instanceof InstanceClass type) {
      return type;
    }
    throw Throw.of("java/lang/ClassFormatError", "Bad superclass name in class file " + subtype);
  }
}
