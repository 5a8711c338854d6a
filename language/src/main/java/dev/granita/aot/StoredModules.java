package dev.granita.aot;

import dev.granita.model.GuestLoader;
import dev.granita.model.GuestModule;
import dev.granita.model.GuestObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The modules of the built-in loaders in a snapshot: the unnamed ones first, in their order. */
final class StoredModules {
  private static final int LOADER = 0;
  private static final int OBJECT = 1;
  private static final int NAME = 2;
  private static final int VERSION = 3;
  private static final int IS_OPEN = 4;
  private static final int PACKAGES = 5;
  private static final int READS_UNNAMED = 6;
  private static final int READS = 7;
  private static final int EXPORTS = 8;
  private static final int EXPORTS_TO_UNNAMED = 9;

  /** Pairs of a module's place in the list, and the packages that it gets. */
  private static final int QUALIFIED_EXPORTS = 10;

  private StoredModules() {}

  static List<GuestModule> allOf(List<GuestLoader> loaders) {
    Set<GuestModule> modules = new LinkedHashSet<>();
    loaders.forEach(loader -> modules.add(loader.unnamedModule()));
    loaders.forEach(loader -> modules.addAll(loader.packages().values()));
    // A module without packages is known only to its readers.
    for (int known = 0; known < modules.size(); ) {
      known = modules.size();
      List.copyOf(modules).forEach(module -> modules.addAll(module.grants().reads()));
    }
    return List.copyOf(modules);
  }

  record Writer(ArchiveBuilder out, Numbering<Object> objects, List<GuestLoader> loaders) {
    int write() {
      List<GuestModule> modules = allOf(loaders);
      return out.list(modules.stream().map(module -> write(module, modules)).toList());
    }

    private int write(GuestModule module, List<GuestModule> modules) {
      GuestModule.Grants grants = module.grants();
      Map<String, GuestModule> packages = new HashMap<>(module.loader().packages());
      packages.values().removeIf(owner -> owner != module);
      List<Integer> qualified = new ArrayList<>();
      grants
          .qualifiedExports()
          .forEach((to, names) -> qualified.addAll(List.of(modules.indexOf(to), out.texts(names))));
      return out.record(
          loaders.indexOf(module.loader()),
          objects.numberOf(module.object()),
          out.text(module.name()),
          out.text(module.version()),
          module.isOpen() ? 1 : 0,
          out.texts(packages.keySet()),
          grants.readsUnnamed() ? 1 : 0,
          out.list(grants.reads().stream().map(modules::indexOf).toList()),
          out.texts(grants.exports()),
          out.texts(grants.exportsToUnnamed()),
          out.list(qualified));
    }
  }

  /** Gives the loaders their modules. The objects are only allocated. */
  static void restore(Archive archive, int list, List<GuestLoader> loaders, RestoredHeap heap) {
    int[] words = archive.words;
    GuestModule[] modules = new GuestModule[archive.count(list)];
    for (int i = 0; i < modules.length; i++) {
      int at = archive.item(list, i);
      GuestLoader loader = loaders.get(words[at + LOADER]);
      String name = archive.textOrNull(words[at + NAME]);
      modules[i] =
          name == null
              ? loader.unnamedModule()
              : new GuestModule(
                  loader, name, archive.textOrNull(words[at + VERSION]), words[at + IS_OPEN] != 0);
      for (String packageName : archive.texts(words[at + PACKAGES])) {
        loader.addModule(modules[i], List.of(packageName));
      }
    }
    for (int i = 0; i < modules.length; i++) {
      int at = archive.item(list, i);
      modules[i].bind((GuestObject) heap.allocate(words[at + OBJECT]));
      restoreGrants(archive, at, modules[i], modules);
    }
  }

  private static void restoreGrants(
      Archive archive, int at, GuestModule module, GuestModule[] all) {
    int[] words = archive.words;
    if (words[at + READS_UNNAMED] != 0) {
      module.addReads(null);
    }
    for (int i = 0; i < archive.count(words[at + READS]); i++) {
      module.addReads(all[archive.item(words[at + READS], i)]);
    }
    for (String packageName : archive.texts(words[at + EXPORTS])) {
      module.addExports(packageName, null);
    }
    for (String packageName : archive.texts(words[at + EXPORTS_TO_UNNAMED])) {
      module.addExportsToUnnamed(packageName);
    }
    int qualified = words[at + QUALIFIED_EXPORTS];
    for (int i = 0; i < archive.count(qualified); i += 2) {
      for (String packageName : archive.texts(archive.item(qualified, i + 1))) {
        module.addExports(packageName, all[archive.item(qualified, i)]);
      }
    }
  }
}
