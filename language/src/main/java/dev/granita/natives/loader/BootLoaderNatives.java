package dev.granita.natives.loader;

import dev.granita.classfile.SearchPath;
import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestModule;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

@Natives("jdk/internal/loader/BootLoader")
final class BootLoaderNatives {
  private final Classes classes;

  BootLoaderNatives(Jvm jvm) {
    classes = jvm.classes();
  }

  @Native
  void setBootLoaderUnnamedModule0(GuestObject module) {
    classes.bootLoader().unnamedModule().bind(module);
  }

  /** The JDK's natives are part of the VM, so start-up need not search for their libraries. */
  @Native(leaf = true)
  static void loadLibrary(@Nullable Object name) {}

  @Native
  Object[] getSystemPackageNames() {
    List<GuestObject> names = new ArrayList<>();
    for (String name : packagesInUse()) {
      names.add(classes.strings().toGuest(name));
    }
    return Allocation.arrayOf(classes.bootClass("java/lang/String"), names);
  }

  @Native
  @Nullable String getSystemPackageLocation(String packageName) {
    GuestModule module = classes.bootLoader().moduleOf(packageName);
    if (!packagesInUse().contains(packageName)) {
      return null;
    }
    return module.isNamed() ? "jrt:/" + module.name() : appendedLocationOf(packageName);
  }

  /** The JDK reads a jar's manifest, and defines a plain package for a location that is no file. */
  private String appendedLocationOf(String packageName) {
    for (String className : classes.bootLoader().loadedNames()) {
      if (InstanceClass.packageOf(className).equals(packageName)
          && classes.options().bootPath().find(null, className) instanceof SearchPath.Found found) {
        return found.source();
      }
    }
    return "granita:/api";
  }

  /**
   * A package exists once one of its classes is loaded. Those of proxies, whose modules have no
   * version, do not count.
   */
  private Set<String> packagesInUse() {
    Set<String> names = new HashSet<>();
    for (String className : classes.bootLoader().loadedNames()) {
      String name = InstanceClass.packageOf(className);
      GuestModule module = classes.bootLoader().moduleOf(name);
      if (!module.isNamed() || module.version() != null) {
        names.add(name);
      }
    }
    return names;
  }
}
