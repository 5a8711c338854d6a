package dev.granita.natives.loader;

import dev.granita.link.Classes;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestModule;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells access control what the guest's module system decides. */
@Natives("java/lang/Module")
final class ModuleNatives {
  private final Classes classes;
  private final Slot name;
  private final Slot loader;

  ModuleNatives(Jvm jvm) {
    classes = jvm.classes();
    InstanceClass moduleClass = classes.bootClass("java/lang/Module");
    name = moduleClass.slot("name");
    loader = moduleClass.slot("loader");
  }

  @Native
  void defineModule0(
      GuestObject object,
      boolean isOpen,
      @Nullable String version,
      @Nullable Object location,
      Object[] packageNames) {
    GuestLoader definer = classes.loaderOf((GuestObject) loader.getObject(object));
    String moduleName = classes.strings().toHost((GuestObject) name.getNonNull(object));
    List<String> packages = new ArrayList<>(packageNames.length);
    for (Object packageName : packageNames) {
      packages.add(classes.strings().toHost((GuestObject) packageName).replace('.', '/'));
    }
    if (definer.hasModule(moduleName)) {
      throw Throw.of(
          "java/lang/IllegalStateException", "Module " + moduleName + " is already defined");
    }
    Set<String> unnamed = unnamedPackagesOf(definer);
    for (String packageName : packages) {
      checkAvailable(definer, moduleName, packageName, unnamed);
    }
    classes.defineModule(new GuestModule(definer, moduleName, version, isOpen), object, packages);
  }

  /**
   * The boot loader's first classes have no module only because java.base has yet to be defined.
   */
  private static Set<String> unnamedPackagesOf(GuestLoader definer) {
    Set<String> names = new HashSet<>();
    if (!definer.isBoot()) {
      for (InstanceClass type : definer.loadedClasses()) {
        if (type.loader() == definer && !definer.moduleOf(type.packageName()).isNamed()) {
          names.add(type.packageName());
        }
      }
    }
    return names;
  }

  private static void checkAvailable(
      GuestLoader definer, String moduleName, String packageName, Set<String> unnamed) {
    GuestObject loaderObject = definer.object();
    if (loaderObject != null
        && !definer.isPrivileged()
        && (packageName.equals("java") || packageName.startsWith("java/"))) {
      throw Throw.illegalArgument(
          "Class loader (instance of): "
              + loaderObject.guestClass()
              + " tried to define prohibited package name: "
              + packageName.replace('/', '.'));
    }
    String other = definer.moduleOf(packageName).name();
    if (other != null || unnamed.contains(packageName)) {
      throw Throw.of(
          "java/lang/IllegalStateException",
          "Package "
              + packageName
              + " for module "
              + moduleName
              + " is already in "
              + (other == null ? "the unnamed module" : "another module, " + other + ",")
              + " defined to the class loader");
    }
  }

  @Native
  void addReads0(GuestObject from, @Nullable GuestObject to) {
    classes.moduleOf(from).addReads(to == null ? null : classes.moduleOf(to));
  }

  @Native
  void addExports0(GuestObject from, String packageName, GuestObject to) {
    classes.moduleOf(from).addExports(packageName.replace('.', '/'), classes.moduleOf(to));
  }

  @Native
  void addExportsToAll0(GuestObject from, String packageName) {
    classes.moduleOf(from).addExports(packageName.replace('.', '/'), null);
  }

  @Native
  void addExportsToAllUnnamed0(GuestObject from, String packageName) {
    classes.moduleOf(from).addExportsToUnnamed(packageName.replace('.', '/'));
  }
}
