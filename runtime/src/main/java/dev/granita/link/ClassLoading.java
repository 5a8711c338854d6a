package dev.granita.link;

import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.GuestApi;
import dev.granita.classfile.JdkImage;
import dev.granita.classfile.Kind;
import dev.granita.classfile.SearchPath;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.sync.Monitors;
import java.lang.classfile.ClassModel;
import org.jspecify.annotations.Nullable;

/** Finds classes by name, through the JDK's image or a guest loader: JVMS 5.3.1 to 5.3.3. */
public final class ClassLoading {
  private final Classes classes;
  private final JdkImage image;
  private final Monitors monitors;

  ClassLoading(Classes classes, JdkImage image, Monitors monitors) {
    this.classes = classes;
    this.image = image;
    this.monitors = monitors;
  }

  /** The boot class of the given internal name, if there is one. */
  public @Nullable InstanceClass findBoot(String name) {
    GuestLoader boot = classes.bootLoader();
    InstanceClass known = boot.loadedClass(name);
    if (known != null) {
      return known;
    }
    // Before the module system starts, no package has a module and only java.base is visible.
    String module =
        boot.moduleOf("java/lang").isNamed()
            ? boot.moduleOf(InstanceClass.packageOf(name)).name()
            : "java.base";
    SearchPath.Found found = classes.options().bootPath().find(module, name);
    if (found != null) {
      return classes.definer().defineFromBootPath(name, found);
    }
    ClassModel model = module != null ? image.parse(module, name) : parseGuestApi(name);
    return model == null ? null : classes.definer().defineFromImage(name, model);
  }

  private static @Nullable ClassModel parseGuestApi(String name) {
    byte[] bytes = GuestApi.supplies(name) ? GuestApi.read(name) : null;
    return bytes == null ? null : ClassFiles.parseTrusted(bytes);
  }

  /**
   * Loads a class or an array class by its internal name, as {@code Class.forName} does.
   *
   * @return null if there is no such class and no guest loader said so with an exception
   */
  public @Nullable GuestClass find(GuestLoader loader, String name) {
    if (name.startsWith("[")) {
      return findType(loader, name);
    }
    InstanceClass known = peek(loader, name);
    if (known != null) {
      return known;
    }
    GuestObject guestLoader = loader.object();
    if (guestLoader == null || isBootPackage(loader, name)) {
      InstanceClass boot = findBoot(name);
      if (boot != null || guestLoader == null) {
        return boot == null ? null : classes.constraints().record(loader, boot);
      }
    }
    InstanceClass loaderClass = classes.bootClass("java/lang/ClassLoader");
    GuestMethod loadClass =
        loaderClass.method("loadClass", "(Ljava/lang/String;)Ljava/lang/Class;");
    GuestObject javaName = classes.strings().toGuest(name.replace('/', '.'));
    Object result =
        loaderClass.slot("parallelLockMap").getObject(guestLoader) != null
            ? loadClass.invokeVirtual(guestLoader, javaName)
            : monitors.whileLocked(
                guestLoader, () -> loadClass.invokeVirtual(guestLoader, javaName));
    return result != null
            && classes.fromClassObject((GuestObject) result) instanceof InstanceClass type
            && type.name().equals(name)
        ? classes.constraints().record(loader, type)
        : null;
  }

  /** The class that {@link #find} would give, if that needs no loading. */
  @Nullable InstanceClass peek(GuestLoader loader, String name) {
    InstanceClass known = loader.loadedClass(name);
    if (known != null || loader.isBoot() || !isBootPackage(loader, name)) {
      return known;
    }
    InstanceClass boot = classes.bootLoader().loadedClass(name);
    return boot == null ? null : classes.constraints().record(loader, boot);
  }

  /** The built-in loaders pass a boot module's package straight on, so they need not be asked. */
  private boolean isBootPackage(GuestLoader loader, String name) {
    return loader.isBuiltIn()
        && classes.bootLoader().moduleOf(InstanceClass.packageOf(name)).isNamed();
  }

  private @Nullable GuestClass findType(GuestLoader loader, String descriptor) {
    int dimensions = 0;
    while (descriptor.startsWith("[", dimensions)) {
      dimensions++;
    }
    String element = descriptor.substring(dimensions);
    GuestClass type = null;
    if (element.startsWith("L") && element.endsWith(";") && !element.startsWith("L[")) {
      type = find(loader, element.substring(1, element.length() - 1));
    } else if (element.length() == 1
        && (dimensions == 0 ? "ZBCSIJFDV" : "ZBCSIJFD").contains(element)) {
      type = classes.primitive(Kind.of(element.charAt(0)));
    }
    if (type == null || dimensions > ArrayClass.MAX_DIMENSIONS) {
      return null;
    }
    for (int i = 0; i < dimensions; i++) {
      type = type.arrayClass();
    }
    return type;
  }

  /** As {@link #find}, but a missing class is a {@code NoClassDefFoundError}. */
  public GuestClass load(GuestLoader loader, String name) {
    GuestClass type;
    try {
      type = find(loader, name);
    } catch (GuestException e) {
      throw e.is("java/lang/ClassNotFoundException")
          ? Throw.noClassDefFound(name, e.throwable())
          : e;
    }
    if (type == null) {
      throw Throw.noClassDefFound(name, null);
    }
    return type;
  }

  /** Loads the type of a field descriptor, or {@code void}. */
  public GuestClass loadType(GuestLoader loader, String descriptor) {
    return switch (descriptor.charAt(0)) {
      case 'L' -> load(loader, descriptor.substring(1, descriptor.length() - 1));
      case '[' -> load(loader, descriptor);
      default -> classes.primitive(Kind.of(descriptor.charAt(0)));
    };
  }
}
