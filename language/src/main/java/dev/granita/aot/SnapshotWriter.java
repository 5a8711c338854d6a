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
  private final Draft draft;
  private final ArchiveBuilder out;
  private final int[] root = new int[Root.SIZE];

  SnapshotWriter(Jvm jvm) {
    draft = new Draft(jvm);
    out = draft.out();
  }

  /** Runs on the main thread. The VM can run no more afterwards. */
  Archive write(GuestThread main) {
    root[Root.VERSIONS] = out.texts(InitialProperties.versionsOf(draft.jvm()));
    new RunState(draft.jvm()).erase(main);
    writeLoaders();
    writeThreads(main);
    root[Root.MODULES] = new StoredModules.Writer(out, draft.objects(), draft.loaders()).write();
    root[Root.HIDDEN_CLASSES] = (int) draft.jvm().classes().definer().hiddenCount();
    root[Root.SPARE_ERROR] = draft.objects().numberOf(draft.jvm().threads().spareOutOfMemory());
    writeReachable();
    writeTables();
    return out.finish(out.record(root));
  }

  private void writeLoaders() {
    List<Integer> loaderObjects = new ArrayList<>();
    List<Integer> dictionaries = new ArrayList<>();
    for (GuestLoader loader : draft.loaders()) {
      loaderObjects.add(draft.objects().numberOf(loader.object()));
      List<InstanceClass> defined = new ArrayList<>(loader.loadedClasses());
      defined.removeIf(type -> type.loader() != loader || WarmUpRun.isItsOwn(type));
      defined.sort(Comparator.comparing(GuestClass::name));
      Set<String> names = new LinkedHashSet<>();
      for (InstanceClass type : defined) {
        draft.types().numberOf(type);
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
    List<Integer> threads = new ArrayList<>(List.of(draft.objects().numberOf(main.object())));
    for (GuestThread thread : draft.jvm().threads().system().all()) {
      threads.add(draft.objects().numberOf(thread.object()));
    }
    if (threads.size() != draft.jvm().threads().census().startedCount()) {
      throw new UnusableCacheException("the JDK started a thread that cannot be restored");
    }
    root[Root.THREADS] = out.list(threads);
    root[Root.NEXT_THREAD_ID] = (int) ThreadIds.peek(draft.jvm());
  }

  private void writeReachable() {
    ObjectWriter objectWriter = new ObjectWriter(draft);
    TypeWriter typeWriter = new TypeWriter(draft);
    List<Integer> objectRecords = new ArrayList<>();
    List<Integer> typeRecords = new ArrayList<>();
    while (objectRecords.size() < draft.objects().all().size()
        || typeRecords.size() < draft.types().all().size()) {
      if (typeRecords.size() < draft.types().all().size()) {
        typeRecords.add(typeWriter.write(draft.types().all().get(typeRecords.size())));
      } else {
        objectRecords.add(objectWriter.write(draft.objects().all().get(objectRecords.size())));
      }
    }
    objectWriter.writeWeakReferents();
    root[Root.OBJECTS] = out.list(objectRecords);
    root[Root.TYPES] = out.list(typeRecords);
  }

  private void writeTables() {
    Map<String, Integer> typeTable = new LinkedHashMap<>();
    for (GuestClass type : draft.types().all()) {
      typeTable.put(SnapshotFormat.keyOf(type), draft.types().peek(type));
    }
    root[Root.TYPE_TABLE] = out.table(typeTable);
    Map<String, Integer> strings = new LinkedHashMap<>();
    for (Map.Entry<String, GuestObject> string : draft.jvm().strings().allInterned().entrySet()) {
      int number = draft.objects().peek(string.getValue());
      if (number != 0 || string.getKey().contains(".")) {
        strings.put(string.getKey(), number != 0 ? number : SnapshotFormat.UNREACHED);
      }
    }
    root[Root.STRINGS] = out.table(strings);
  }
}
