package dev.granita.aot;

import dev.granita.link.Classes;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The loaders whose classes a cache holds: boot, platform and application, numbered from 0. */
final class BuiltInLoaders {
  static final int BOOT = 0;
  static final int APPLICATION = 2;

  private BuiltInLoaders() {}

  /** The loaders of a VM that has booted. */
  static List<GuestLoader> of(Classes classes) {
    InstanceClass holder = classes.bootClass("jdk/internal/loader/ClassLoaders");
    return List.of(
        classes.bootLoader(),
        classes.loaderOf((GuestObject) holder.slot("PLATFORM_LOADER").getNonNull(null)),
        classes.loaderOf((GuestObject) holder.slot("APP_LOADER").getNonNull(null)));
  }

  /** The class file that the JDK's image has for a class of such a loader, if any. */
  static byte @Nullable [] readFromImage(Jvm jvm, GuestLoader loader, String className) {
    String module = loader.moduleOf(InstanceClass.packageOf(className)).name();
    return module == null ? null : jvm.image().read(module, className + ".class");
  }
}
