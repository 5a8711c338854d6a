package guest.classes;

import static guest.support.Cases.all;
import static guest.support.Cases.once;

import guest.classes.layered.Inside;
import guest.support.ClassBytes;
import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The boot layer, encapsulation, and a layer made at run time. */
public class Modules {
  private static final String INSIDE = "guest.classes.layered.Inside";

  static class LayerLoader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.equals(INSIDE) && !name.endsWith("$Outside")) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      byte[] bytes = ClassBytes.of(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** Each copy is defined beside the layered module, in its loader's unnamed one. */
  public static class Outside implements Supplier<Object> {
    @Override
    public Object get() {
      return Inside.class.getModule().getName();
    }
  }

  static ModuleLayer.Controller defineLayer(ClassLoader loader) {
    ModuleDescriptor descriptor =
        ModuleDescriptor.newModule("layered")
            .version("1.2")
            .packages(Set.of("guest.classes.layered"))
            .build();
    ModuleReference reference =
        new ModuleReference(descriptor, null) {
          @Override
          public ModuleReader open() {
            throw new UnsupportedOperationException("the loader reads the classes itself");
          }
        };
    ModuleFinder finder =
        new ModuleFinder() {
          @Override
          public Optional<ModuleReference> find(String name) {
            return Optional.of(reference).filter(_ -> name.equals("layered"));
          }

          @Override
          public Set<ModuleReference> findAll() {
            return Set.of(reference);
          }
        };
    Configuration configuration =
        ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.of(), Set.of("layered"));
    return ModuleLayer.defineModules(configuration, List.of(ModuleLayer.boot()), _ -> loader);
  }

  static void inANewLayer(boolean isExported, boolean reads) throws ReflectiveOperationException {
    ClassLoader loader = new LayerLoader();
    ModuleLayer.Controller controller = defineLayer(loader);
    Class<?> inside = loader.loadClass(INSIDE);
    controller.addOpens(inside.getModule(), inside.getPackageName(), Modules.class.getModule());
    if (isExported) {
      controller.addExports(inside.getModule(), inside.getPackageName(), loader.getUnnamedModule());
    }
    if (reads) {
      controller.addReads(inside.getModule(), java.sql.Date.class.getModule());
    }
    Supplier<?> outside =
        (Supplier<?>)
            loader.loadClass("guest.classes.Modules$Outside").getConstructor().newInstance();
    once("exported " + isExported, outside::get);
    once("reads " + reads, () -> inside.getMethod("reachSql").invoke(null));
    once("frame", () -> inside.getMethod("ownFrame").invoke(null));
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Module base = Object.class.getModule();
    once(
        "modules",
        () ->
            all(
                base,
                int.class.getModule(),
                String[].class.getModule(),
                java.sql.Date.class.getModule(),
                Modules.class.getModule().isNamed()));
    once(
        "exports",
        () ->
            all(
                base.isExported("java.lang"),
                base.isOpen("java.lang"),
                base.isExported("jdk.internal.misc")));
    once(
        "boot layer",
        () ->
            all(
                base.getLayer() == ModuleLayer.boot(),
                ModuleLayer.boot().findModule("jdk.compiler")));
    once("closed", () -> String.class.getDeclaredField("value").trySetAccessible());
    once(
        "by module",
        () -> all(Class.forName(base, "java.util.List"), Class.forName(base, "java.sql.Date")));
    once(
        "packages",
        () -> all(String.class.getPackage(), Modules.class.getPackage(), int[].class.getPackage()));
    Runnable.class.getAnnotations();
    once(
        "packages, after the boot loader has made a proxy",
        () -> Arrays.stream(Package.getPackages()).anyMatch(Object.class.getPackage()::equals));
    once("resource", () -> Object.class.getResource("Object.class"));
    once(
        "services",
        () ->
            java.nio.file.spi.FileSystemProvider.installedProviders().stream()
                .map(p -> p.getScheme())
                .sorted()
                .toList());
    once(
        "defined twice",
        () -> defineLayer(defineLayer(new LayerLoader()).layer().findLoader("layered")));
    once("package in use", () -> defineLayer(new LayerLoader().loadClass(INSIDE).getClassLoader()));
    inANewLayer(false, false);
    inANewLayer(true, true);
  }
}
