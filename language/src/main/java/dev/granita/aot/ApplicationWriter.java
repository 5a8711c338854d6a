package dev.granita.aot;

import dev.granita.aot.ApplicationFormat.PackageRecord;
import dev.granita.aot.ApplicationFormat.Root;
import dev.granita.classfile.ClassFiles;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import dev.granita.vm.Profiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Writes what a training run's built-in loaders have loaded. Of the run's heap it takes only the
 * descriptions of packages and code sources, so nothing private to the run gets into a cache.
 */
final class ApplicationWriter {
  private record Source(int loader, String location) {}

  private final Jvm jvm;
  private final List<GuestLoader> loaders;
  private final ClassSources origins;
  private final ArchiveBuilder out = new ArchiveBuilder();
  private final Map<InstanceClass, Boolean> verdicts = new HashMap<>();
  private final List<Source> sources = new ArrayList<>();
  private final Map<String, Integer> packages = new LinkedHashMap<>();
  private final int[] root = new int[Root.SIZE];

  private ApplicationWriter(Jvm jvm, ClassSources origins) {
    this.jvm = jvm;
    this.origins = origins;
    loaders = BuiltInLoaders.of(jvm.classes());
  }

  /** Runs on a guest thread. A run that started from a cache passes that one's work on. */
  static Archive write(Jvm jvm, int earlierWork) throws IOException {
    ApplicationInputs inputs = new ApplicationInputs(jvm);
    List<String> searched = inputs.searched();
    try (ClassSources origins = new ClassSources(jvm, searched, inputs.modulePaths())) {
      return new ApplicationWriter(jvm, origins).write(inputs, searched, earlierWork);
    }
  }

  private Archive write(ApplicationInputs inputs, List<String> searched, int earlierWork) {
    List<Integer> tables = new ArrayList<>();
    List<List<String>> defined = new ArrayList<>();
    for (GuestLoader loader : loaders) {
      defined.add(new ArrayList<>());
      tables.add(writeDictionary(loader, defined.getLast()));
    }
    root[Root.CLASS_PATH] = out.texts(inputs.classPath());
    root[Root.SEARCHED] = out.texts(searched);
    root[Root.FILES_FINGERPRINT] =
        ApplicationInputs.fingerprintOf(searched, () -> defined.get(BuiltInLoaders.APPLICATION));
    root[Root.OPTIONS_FINGERPRINT] = inputs.optionsFingerprint();
    root[Root.TABLES] = out.list(tables);
    root[Root.DEFINED] = out.list(defined.stream().map(out::texts).toList());
    root[Root.SOURCES] =
        out.list(
            sources.stream()
                .map(source -> out.record(source.loader, out.text(source.location)))
                .toList());
    root[Root.PACKAGES] = out.list(List.copyOf(packages.values()));
    Profiles profiles = Objects.requireNonNull(jvm.profiles());
    Set<String> stored = new HashSet<>();
    defined.forEach(stored::addAll);
    root[Root.PROFILES] = StoredProfiles.write(profiles, stored, out);
    root[Root.WORK] = Math.max(earlierWork, profiles.gate().work());
    return out.finish(out.record(root));
  }

  private int writeDictionary(GuestLoader loader, List<String> defined) {
    Map<String, Integer> entries = new LinkedHashMap<>();
    for (String name : new TreeSet<>(loader.loadedNames())) {
      InstanceClass type = Objects.requireNonNull(loader.loadedClass(name));
      if (!canStore(type)) {
        continue;
      } else if (type.loader() != loader) {
        entries.put(name, out.record(loaders.indexOf(type.loader())));
        continue;
      }
      entries.put(name, writeClass(type));
      defined.add(name);
      root[Root.ADDED_COUNT] += type.stored() == null ? 1 : 0;
    }
    return out.table(entries);
  }

  private boolean canStore(InstanceClass type) {
    Boolean verdict = verdicts.get(type);
    if (verdict == null) {
      InstanceClass superclass = type.superclass();
      verdict =
          loaders.contains(type.loader())
              && isUnchanged(type)
              && (superclass == null || canStore(superclass))
              && type.interfaces().stream().allMatch(this::canStore);
      verdicts.put(type, verdict);
    }
    return verdict;
  }

  private boolean isUnchanged(InstanceClass type) {
    if (type.loader().isBoot()) {
      return origins.isFromImage(type);
    }
    String location = origins.locationOf(type);
    return location != null && (origins.isFromImage(type) || origins.isInItsSource(type, location));
  }

  private int writeClass(InstanceClass type) {
    int loader = loaders.indexOf(type.loader());
    int source = -1;
    if (loader != BuiltInLoaders.BOOT) {
      Source own = new Source(loader, Objects.requireNonNull(origins.locationOf(type)));
      if (!sources.contains(own)) {
        sources.add(own);
      }
      source = sources.indexOf(own);
      String key = loader + type.packageName();
      if (!packages.containsKey(key)) {
        packages.put(key, writePackage(type, source));
      }
    }
    return out.record(
        loader,
        origins.isFromImage(type) ? Archive.NULL : out.blob(ClassFiles.bytesOf(type.model())),
        source,
        type.isLinked() ? 1 : 0);
  }

  private int writePackage(InstanceClass member, int source) {
    String name = member.packageName().replace('/', '.');
    Object defined =
        jvm.classes()
            .bootClass("java/lang/ClassLoader")
            .method("getDefinedPackage", "(Ljava/lang/String;)Ljava/lang/Package;")
            .invoke(member.loader().object(), jvm.strings().toGuest(name));
    GuestObject versions = ClassSources.field((GuestObject) defined, "versionInfo");
    int[] record = new int[PackageRecord.ATTRIBUTES + PackageRecord.ATTRIBUTE_FIELDS.size()];
    record[PackageRecord.NAME] = out.text(name);
    record[PackageRecord.SOURCE] = source;
    record[PackageRecord.IS_SEALED] = ClassSources.field(versions, "sealBase") != null ? 1 : 0;
    for (int i = 0; i < PackageRecord.ATTRIBUTE_FIELDS.size(); i++) {
      record[PackageRecord.ATTRIBUTES + i] =
          out.text(origins.text(versions, PackageRecord.ATTRIBUTE_FIELDS.get(i)));
    }
    return out.record(record);
  }
}
