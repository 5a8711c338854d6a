package dev.granita.aot;

import dev.granita.aot.SnapshotFormat.Root;
import dev.granita.aot.SnapshotFormat.TypeRecord;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The types of a snapshot, in one context. Each is built at its first use, under the heap's lock.
 */
final class RestoredTypes {
  private final Jvm jvm;
  private final Archive archive;
  private final int[] words;
  private final List<GuestLoader> loaders;
  private final RestoredHeap heap;
  private final int records;
  private final int table;
  private final @Nullable GuestClass[] types;

  RestoredTypes(Jvm jvm, Archive archive, List<GuestLoader> loaders, RestoredHeap heap) {
    this.jvm = jvm;
    this.archive = archive;
    this.loaders = loaders;
    this.heap = heap;
    words = archive.words;
    records = words[archive.root() + Root.TYPES];
    table = words[archive.root() + Root.TYPE_TABLE];
    types = new GuestClass[archive.count(records) + 1];
  }

  /** Gives its state to a class that the VM loaded for its own set-up, and that has run no code. */
  void adopt(InstanceClass type) {
    int number = archive.lookUp(table, type.name());
    if (number != 0) {
      restore(number, type);
    }
  }

  /** The class that a loader has for a name, ready for the guest. */
  @Nullable InstanceClass find(int loader, String name) {
    int number = archive.lookUp(table, name);
    int at = words[records + number];
    if (number == 0
        || words[at + TypeRecord.SORT] != TypeRecord.CLASS
        || words[at + TypeRecord.LOADER] != loader
        || words[at + TypeRecord.HIDDEN_SUFFIX] != Archive.NULL) {
      return null;
    }
    return ready(number);
  }

  InstanceClass ready(int number) {
    synchronized (heap) {
      InstanceClass type = getClass(number);
      heap.fillAll();
      return type;
    }
  }

  /** The {@code Class} object that the snapshot has for a type, if any. */
  @Nullable GuestObject classObjectOf(GuestClass type) {
    int number = archive.lookUp(table, SnapshotFormat.keyOf(type));
    if (number == 0) {
      return null;
    }
    synchronized (heap) {
      // Another loader may have a class of the same name.
      int object =
          get(number) == type ? words[words[records + number] + TypeRecord.CLASS_OBJECT] : 0;
      return (GuestObject) heap.get(object);
    }
  }

  InstanceClass getClass(int number) {
    return (InstanceClass) get(number);
  }

  GuestClass get(int number) {
    GuestClass known = types[number];
    return known != null ? known : build(number);
  }

  private GuestClass build(int number) {
    int at = words[records + number];
    int detail = words[at + TypeRecord.DETAIL];
    GuestClass type =
        switch (words[at + TypeRecord.SORT]) {
          case TypeRecord.ARRAY -> get(detail).arrayClass();
          case TypeRecord.PRIMITIVE -> jvm.classes().primitive(Kind.of((char) detail));
          default -> buildClass(number, at);
        };
    types[number] = type;
    return type;
  }

  private InstanceClass buildClass(int number, int at) {
    int interfaceList = words[at + TypeRecord.INTERFACES];
    List<InstanceClass> interfaces = new ArrayList<>(archive.count(interfaceList));
    for (int i = 0; i < archive.count(interfaceList); i++) {
      interfaces.add(getClass(archive.item(interfaceList, i)));
    }
    InstanceClass superclass = classOrNull(words[at + TypeRecord.SUPERCLASS]);
    InstanceClass.Origin origin = originAt(at);
    if (types[number] instanceof InstanceClass builtMeanwhile) {
      return builtMeanwhile;
    }
    InstanceClass type =
        new InstanceClass(
            archive.text(words[at + TypeRecord.DETAIL]),
            loaders.get(words[at + TypeRecord.LOADER]),
            words[at + TypeRecord.ACCESS_FLAGS],
            superclass,
            interfaces,
            origin);
    restore(number, type);
    return type;
  }

  private InstanceClass.Origin originAt(int at) {
    int state = words[at + TypeRecord.STATE];
    return (state & TypeRecord.FROM_BOOT_IMAGE) != 0
        ? InstanceClass.Origin.BOOT
        : new InstanceClass.Origin(
            (GuestObject) heap.reference(words[at + TypeRecord.DOMAIN]),
            archive.textOrNull(words[at + TypeRecord.HIDDEN_SUFFIX]),
            classOrNull(words[at + TypeRecord.NEST_HOST]),
            heap.reference(words[at + TypeRecord.CLASS_DATA]),
            (state & TypeRecord.TRUSTED) != 0);
  }

  private @Nullable InstanceClass classOrNull(int number) {
    return number == 0 ? null : getClass(number);
  }

  private void restore(int number, InstanceClass type) {
    int at = words[records + number];
    type.restoreFrom(new RestoredClass(jvm, archive, at, type, heap));
    if ((words[at + TypeRecord.STATE] & TypeRecord.INITIALIZED) != 0) {
      type.initialization().markComplete();
    }
    if ((words[at + TypeRecord.STATE] & TypeRecord.LINKED) != 0) {
      type.markLinked();
    }
    types[number] = type;
  }
}
