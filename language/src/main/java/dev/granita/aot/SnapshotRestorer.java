package dev.granita.aot;

import dev.granita.aot.SnapshotFormat.Root;
import dev.granita.link.Classes;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.PreloadedClasses;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a VM that has run no guest code into the booted one that a snapshot describes. */
final class SnapshotRestorer {
  private final Jvm jvm;
  private final Classes classes;
  private final Archive archive;
  private final List<GuestLoader> loaders = new ArrayList<>();

  SnapshotRestorer(Jvm jvm, Archive archive) {
    this.jvm = jvm;
    this.archive = archive;
    classes = jvm.classes();
  }

  private int root(int index) {
    return archive.words[archive.root() + index];
  }

  /**
   * Refuses a system property that boot may have read, unless {@link RunState} applies it anew.
   * Code names the properties that it reads, so those are among the literals that boot has used.
   * Each has a dot, unlike such literals as {@code x} and {@code port}, which programs use too.
   */
  void checkProperties() {
    for (String name : jvm.settings().properties().keySet()) {
      if (!BootProperties.isAppliedAnew(name)
          && (BootProperties.alwaysShapesBoot(name)
              || (name.contains(".") && archive.lookUp(root(Root.STRINGS), name) != 0))) {
        throw new UnusableCacheException("the property " + name + " changes how the JDK boots");
      }
    }
  }

  /** Restores on the main thread, which is attached and has no constructed {@code Thread}. */
  void restore(GuestThread main) {
    RestoredHeap heap = new RestoredHeap(jvm, archive, loaders);
    int threads = root(Root.THREADS);
    List<InstanceClass> early = List.copyOf(classes.bootLoader().loadedClasses());
    synchronized (heap) {
      loaders.add(classes.bootLoader());
      for (InstanceClass type : early) {
        heap.types().adopt(type);
      }
      heap.adopt(archive.item(threads, 0), main.object());
      restoreLoaders(heap);
      StoredModules.restore(archive, root(Root.MODULES), loaders, heap);
      heap.fillAll();
    }
    connect(heap, early);
    jvm.threads()
        .restore(main, (GuestObject) Objects.requireNonNull(heap.get(root(Root.SPARE_ERROR))));
    for (int i = 1; i < archive.count(threads); i++) {
      jvm.threads().start((GuestObject) Objects.requireNonNull(heap.get(archive.item(threads, i))));
    }
    ThreadIds.restore(jvm, root(Root.NEXT_THREAD_ID));
    new RunState(jvm).apply(new InitialProperties(jvm, archive.texts(root(Root.VERSIONS))));
  }

  private void restoreLoaders(RestoredHeap heap) {
    for (int i = loaders.size(); i < archive.count(root(Root.LOADERS)); i++) {
      GuestObject object = (GuestObject) heap.allocate(archive.item(root(Root.LOADERS), i));
      GuestLoader loader = new GuestLoader(classes, object);
      PeeredObject.setPeer(object, loader);
      loaders.add(loader);
    }
  }

  /** Lets the VM find what the snapshot has, by name. */
  private void connect(RestoredHeap heap, List<InstanceClass> early) {
    classes.restoreClassObjects(heap.types()::classObjectOf);
    classes
        .strings()
        .restoreFrom(
            text -> (GuestObject) heap.get(Math.max(0, archive.lookUp(root(Root.STRINGS), text))));
    classes.definer().skipSuffixes(root(Root.HIDDEN_CLASSES));
    int count = -early.size();
    for (int i = 0; i < loaders.size(); i++) {
      int names = archive.item(root(Root.DICTIONARIES), i);
      Dictionary dictionary = new Dictionary(heap.types(), i, loaders.get(i), archive, names);
      classes.options().log().preloaded(loaders.get(i), dictionary, null);
      loaders.get(i).preload(dictionary);
      count += archive.count(names);
    }
    classes.definer().census().addPreloaded(count);
  }

  private record Dictionary(
      RestoredTypes types, int number, GuestLoader loader, Archive archive, int list)
      implements PreloadedClasses {
    @Override
    public @Nullable InstanceClass find(String name) {
      InstanceClass type = types.find(number, name);
      return type == null ? null : loader.record(type);
    }

    @Override
    public List<String> names() {
      return archive.texts(list);
    }
  }
}
