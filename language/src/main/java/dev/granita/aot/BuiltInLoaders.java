package dev.granita.aot;

import dev.granita.classfile.ClassFiles;
import dev.granita.link.Classes;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import java.lang.classfile.ClassModel;
import java.util.List;
import java.util.Objects;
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

  /** What the JDK's image has for a class of such a loader, if anything. */
  static @Nullable ClassModel findInImage(Jvm jvm, GuestLoader loader, String className) {
    String module = loader.moduleOf(InstanceClass.packageOf(className)).name();
    return module == null ? null : jvm.image().parse(module, className);
  }

  /** Parses a class file of an archive, which is null if the image has it. */
  static ClassModel parse(
      Jvm jvm, GuestLoader loader, String className, Archive archive, int file) {
    return file != Archive.NULL
        ? ClassFiles.parseTrusted(archive.bytes(file))
        : Objects.requireNonNull(findInImage(jvm, loader, className));
  }
}
