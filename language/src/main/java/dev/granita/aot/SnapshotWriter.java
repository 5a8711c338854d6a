package dev.granita.aot;

import dev.granita.aot.SnapshotFormat.Root;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes the snapshot of a VM in which nothing runs: all that its classes, modules and threads lead
 * to. It refuses a VM with any state that it does not know how to bring back.
 */
final class SnapshotWriter {
  private final Jvm jvm;
  private final ArchiveBuilder out = new ArchiveBuilder();
  private final Numbering<Object> objects = new Numbering<>();
  private final Numbering<GuestClass> types = new Numbering<>();
  private final List<GuestLoader> loaders;
  private final int[] root = new int[Root.SIZE];

  SnapshotWriter(Jvm jvm) {
    this.jvm = jvm;
    loaders = BuiltInLoaders.of(jvm.classes());
  }

  /** Runs on the main thread. The VM can run no more afterwards. */
  Archive write(GuestThread main) {
    root[Root.VERSIONS] = out.texts(InitialProperties.versionsOf(jvm));
    new RunState(jvm).erase(main);
    writeLoaders();
    writeThreads(main);
    root[Root.MODULES] = new StoredModules.Writer(out, objects, loaders).write();
    root[Root.HIDDEN_CLASSES] = (int) jvm.classes().definer().hiddenCount();
    root[Root.SPARE_ERROR] = objects.numberOf(jvm.threads().spareOutOfMemory());
    writeReachable();
    writeTables();
    return out.finish(out.record(root));
  }

  private void writeLoaders() {
    List<Integer> loaderObjects = new ArrayList<>();
    List<Integer> dictionaries = new ArrayList<>();
    for (GuestLoader loader : loaders) {
      loaderObjects.add(objects.numberOf(loader.object()));
      List<InstanceClass> defined = new ArrayList<>(loader.loadedClasses());
      defined.removeIf(type -> type.loader() != loader || WarmUpRun.isItsOwn(type));
      defined.sort(Comparator.comparing(GuestClass::name));
      Set<String> names = new LinkedHashSet<>();
      for (InstanceClass type : defined) {
        types.numberOf(type);
        addAfterSupertypes(type, names);
      }
      dictionaries.add(out.texts(names));
    }
    root[Root.LOADERS] = out.list(loaderObjects);
    root[Root.DICTIONARIES] = out.list(dictionaries);
  }

  /** That is the order in which {@code -verbose:class} lists classes. */
  private static void addAfterSupertypes(InstanceClass type, Set<String> names) {
    List<InstanceClass> supertypes = new ArrayList<>(type.interfaces());
    if (type.superclass() != null) {
      supertypes.addFirst(type.superclass());
    }
    for (InstanceClass supertype : supertypes) {
      if (supertype.loader() == type.loader() && !names.contains(supertype.name())) {
        addAfterSupertypes(supertype, names);
      }
    }
    names.add(type.name());
  }

  private void writeThreads(GuestThread main) {
    List<Integer> threads = new ArrayList<>(List.of(objects.numberOf(main.object())));
    for (GuestThread thread : jvm.threads().system().all()) {
      threads.add(objects.numberOf(thread.object()));
    }
    if (threads.size() != jvm.threads().startedCount()) {
      throw new UnusableCacheException("the JDK started a thread that cannot be restored");
    }
    root[Root.THREADS] = out.list(threads);
    root[Root.NEXT_THREAD_ID] = (int) ThreadIds.peek(jvm);
  }

  private void writeReachable() {
    ObjectWriter objectWriter = new ObjectWriter(jvm, out, objects, types, loaders);
    TypeWriter typeWriter = new TypeWriter(jvm, out, objects, types, loaders);
    List<Integer> objectRecords = new ArrayList<>();
    List<Integer> typeRecords = new ArrayList<>();
    while (objectRecords.size() < objects.all().size() || typeRecords.size() < types.all().size()) {
      if (typeRecords.size() < types.all().size()) {
        typeRecords.add(typeWriter.write(types.all().get(typeRecords.size())));
      } else {
        objectRecords.add(objectWriter.write(objects.all().get(objectRecords.size())));
      }
    }
    objectWriter.writeWeakReferents();
    root[Root.OBJECTS] = out.list(objectRecords);
    root[Root.TYPES] = out.list(typeRecords);
  }

  private void writeTables() {
    Map<String, Integer> typeTable = new LinkedHashMap<>();
    for (GuestClass type : types.all()) {
      typeTable.put(SnapshotFormat.keyOf(type), types.peek(type));
    }
    root[Root.TYPE_TABLE] = out.table(typeTable);
    Map<String, Integer> strings = new LinkedHashMap<>();
    for (Map.Entry<String, GuestObject> string : jvm.strings().allInterned().entrySet()) {
      int number = objects.peek(string.getValue());
      if (number != 0 || string.getKey().contains(".")) {
        strings.put(string.getKey(), number != 0 ? number : SnapshotFormat.UNREACHED);
      }
    }
    root[Root.STRINGS] = out.table(strings);
  }
}
