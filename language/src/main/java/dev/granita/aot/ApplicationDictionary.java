package dev.granita.aot;

import dev.granita.aot.ApplicationFormat.Entry;
import dev.granita.aot.ApplicationFormat.Root;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PreloadedClasses;
import dev.granita.vm.Jvm;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The classes that an application cache has for one loader. They have passed their checks, and the
 * verifier too if they are linked. None is initialized.
 *
 * @param number the loader's place among {@code loaders}
 * @param domains the protection domain for each of the cache's sources
 */
record ApplicationDictionary(
    Jvm jvm, Archive archive, int number, List<GuestLoader> loaders, List<GuestObject> domains)
    implements PreloadedClasses {
  private int part(int index) {
    return archive.item(archive.words[archive.root() + index], number);
  }

  @Override
  public List<String> names() {
    return archive.texts(part(Root.DEFINED));
  }

  @Override
  public @Nullable InstanceClass find(String name) {
    int at = archive.lookUp(part(Root.TABLES), name);
    if (at == Archive.NULL) {
      return null;
    }
    int definer = archive.words[at + Entry.DEFINER];
    return definer == number
        ? define(name, at)
        : loaders.get(number).record(classIn(loaders.get(definer), name));
  }

  private InstanceClass define(String name, int at) {
    GuestLoader loader = loaders.get(number);
    int file = archive.words[at + Entry.FILE];
    ClassModel model = BuiltInLoaders.parse(jvm, loader, name, archive, file);
    List<InstanceClass> interfaces = new ArrayList<>();
    for (ClassEntry each : model.interfaces()) {
      interfaces.add(classIn(loader, each.asInternalName()));
    }
    InstanceClass superclass = classIn(loader, model.superclass().orElseThrow().asInternalName());
    InstanceClass.Origin origin =
        loader.isBoot()
            ? InstanceClass.Origin.BOOT
            : new InstanceClass.Origin(
                domains.get(archive.words[at + Entry.SOURCE]),
                null,
                null,
                null,
                file == Archive.NULL);
    InstanceClass type = new InstanceClass(name, loader, model, superclass, interfaces, origin);
    if (archive.words[at + Entry.IS_LINKED] != 0) {
      type.markLinked();
    }
    return jvm.classes().definer().admitPreloaded(type);
  }

  /** The snapshot keeps no record of the loaders that only asked for a boot class. */
  private InstanceClass classIn(GuestLoader loader, String name) {
    InstanceClass known = loader.loadedClass(name);
    return known != null ? known : jvm.classes().bootClass(name);
  }
}
