package dev.granita.aot;

import dev.granita.aot.SnapshotFormat.Body;
import dev.granita.aot.SnapshotFormat.Peer;
import dev.granita.aot.SnapshotFormat.Root;
import dev.granita.classfile.Kind;
import dev.granita.model.Allocation;
import dev.granita.model.ArrayClass;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestObject;
import dev.granita.model.HostMemory;
import dev.granita.model.IdentityHashes;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Variables;
import dev.granita.natives.ref.Referent;
import dev.granita.thread.ClearedReferences;
import dev.granita.varhandle.CompleteFormNode;
import dev.granita.vm.Jvm;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a snapshot, in one context. An object is built when a static field, a class or a
 * literal first leads to it, together with all that it leads to. Until then no guest could have
 * changed it, so none can tell.
 *
 * <p>This object's lock guards the types too. Its holder runs no guest code.
 */
final class RestoredHeap {
  private static final int FIRST_BYTE = HostMemory.arrayBaseOffset(byte[].class);

  private final Jvm jvm;
  private final Archive archive;
  private final int[] words;
  private final int records;
  private final RestoredTypes types;
  private final @Nullable Object[] objects;

  /** The numbers of the objects that are allocated, in order. Those before the count are whole. */
  private final int[] queue;

  private int allocatedCount;
  private int wholeCount;

  RestoredHeap(Jvm jvm, Archive archive, List<GuestLoader> loaders) {
    this.jvm = jvm;
    this.archive = archive;
    words = archive.words;
    records = words[archive.root() + Root.OBJECTS];
    objects = new Object[archive.count(records) + 1];
    queue = new int[objects.length];
    types = new RestoredTypes(jvm, archive, loaders, this);
  }

  RestoredTypes types() {
    return types;
  }

  /** The object of the given number, ready for the guest. */
  synchronized @Nullable Object get(int number) {
    Object object = reference(number);
    fillAll();
    return object;
  }

  synchronized void fillAll() {
    while (wholeCount < allocatedCount) {
      fill(queue[wholeCount]);
      wholeCount++;
    }
  }

  /** Lets an object that the VM has already allocated stand for one of the snapshot. */
  void adopt(int number, Object object) {
    objects[number] = object;
    queue[allocatedCount++] = number;
  }

  /** The object of the given number, which is whole only after {@link #fillAll}. */
  @Nullable Object reference(int number) {
    Object known = objects[number];
    return known != null || number == 0 ? known : allocate(number);
  }

  Object allocate(int number) {
    int at = words[records + number];
    GuestClass type = types.get(words[at + Body.TYPE]);
    // Building a class may have allocated its protection domain or its class data.
    Object object = objects[number];
    if (object != null) {
      return object;
    } else if (type instanceof InstanceClass defined) {
      object = Allocation.newUncountedInstance(defined.mirror());
      adopt(number, object);
      return object;
    }
    GuestClass component = ((ArrayClass) type).component();
    int length = words[at + Body.LENGTH];
    if (component.kind() == Kind.REFERENCE) {
      object = Allocation.newHostArray(component.hostClass(), length);
      adopt(number, object);
    } else {
      objects[number] = object = newPrimitives(component.kind(), length, words[at + Body.ELEMENTS]);
    }
    return object;
  }

  private Object newPrimitives(Kind kind, int length, int start) {
    if (kind == Kind.BYTE) {
      return Arrays.copyOfRange(archive.bytes, start, start + length);
    }
    Object array = Allocation.newHostArray(kind.hostClass(), length);
    HostMemory.copy(
        archive.bytes,
        FIRST_BYTE + (long) start,
        array,
        HostMemory.arrayBaseOffset(array.getClass()),
        (long) length * kind.bytes());
    return array;
  }

  private void fill(int number) {
    int at = words[records + number];
    if (objects[number] instanceof Object[] elements) {
      for (int i = 0; i < elements.length; i++) {
        int element = words[at + Body.ELEMENTS + i];
        if (element != 0) {
          elements[i] = reference(element);
        }
      }
      return;
    }
    GuestObject object = (GuestObject) Objects.requireNonNull(objects[number]);
    fillVariables(object, at + Body.VARIABLES);
    if (words[at + Body.HASH] != 0) {
      IdentityHashes.restore(object, words[at + Body.HASH]);
    }
    if (words[at + Body.PEER] != Archive.NULL) {
      PeeredObject.setPeer(object, newPeer(object, words[at + Body.PEER]));
    }
  }

  private void fillVariables(GuestObject object, int start) {
    Variables variables = object.guestClass().mirror().variables();
    int[] offsets = variables.offsets();
    Kind[] kinds = variables.kinds();
    int at = start;
    for (int i = 0; i < offsets.length; i++) {
      if (kinds[i] != Kind.REFERENCE) {
        at = Values.writePrimitive(object, offsets[i], kinds[i], archive, at);
      } else if (words[at++] != 0) {
        HostMemory.putObject(object, offsets[i], false, reference(words[at - 1]));
      }
    }
  }

  private @Nullable Object newPeer(GuestObject object, int at) {
    int first = words[at + 1];
    return switch (words[at]) {
      case Peer.TYPE -> types.get(first);
      case Peer.METHOD -> types.getClass(first).members().methods().get(words[at + 2]);
      case Peer.FIELD -> types.getClass(first).members().fields().get(words[at + 2]);
      case Peer.RECIPE ->
          new CompleteFormNode.Recipe(
              (GuestObject) allocate(first), (Object[]) allocate(words[at + 2]));
      default ->
          first == 0 ? null : newReferent(words[at], object, allocate(first), words[at + 2] != 0);
    };
  }

  private Referent newReferent(int sort, GuestObject reference, Object referent, boolean hasQueue) {
    ClearedReferences sink = hasQueue ? jvm.threads().system().cleared() : null;
    return switch (sort) {
      case Peer.SOFT -> new Referent.Soft(reference, referent, sink);
      case Peer.WEAK -> new Referent.Weak(reference, referent, sink);
      default -> new Referent.Phantom(reference, referent, sink);
    };
  }
}
