package dev.granita.aot;

import dev.granita.aot.SnapshotFormat.Body;
import dev.granita.aot.SnapshotFormat.Peer;
import dev.granita.model.Finalization;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestField;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestModule;
import dev.granita.model.GuestObject;
import dev.granita.model.HostMemory;
import dev.granita.model.IdentityHashes;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Variables;
import dev.granita.natives.ref.Referent;
import dev.granita.thread.GuestThread;
import dev.granita.varhandle.CompleteFormNode;
import dev.granita.varhandle.Shape;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the record of an object, with its identity hash and its peer. */
final class ObjectWriter {
  private final Draft draft;
  private final ArchiveBuilder out;

  /** The references that do not keep their referents, by the records of their peers. */
  private final Map<Integer, Reference<Object>> weakPeers = new LinkedHashMap<>();

  ObjectWriter(Draft draft) {
    this.draft = draft;
    out = draft.out();
  }

  int write(Object object) {
    boolean isHashed = draft.jvm().classes().identityHashes().wasAsked(object);
    if (object instanceof GuestObject instance) {
      return writeInstance(instance, isHashed);
    } else if (isHashed || !object.getClass().isArray()) {
      throw refuse("a hashed array or a host object, " + object.getClass());
    }
    int type = draft.types().numberOf(draft.jvm().classes().classOf(object));
    if (object instanceof Object[] elements) {
      int[] record = new int[Body.ELEMENTS + elements.length];
      record[Body.TYPE] = type;
      record[Body.LENGTH] = elements.length;
      for (int i = 0; i < elements.length; i++) {
        record[Body.ELEMENTS + i] = draft.objects().numberOf(elements[i]);
      }
      return out.record(record);
    }
    int length = Array.getLength(object);
    byte[] contents = new byte[length * HostMemory.arrayIndexScale(object.getClass())];
    HostMemory.copy(
        object,
        HostMemory.arrayBaseOffset(object.getClass()),
        contents,
        HostMemory.arrayBaseOffset(byte[].class),
        contents.length);
    return out.record(type, length, out.append(contents));
  }

  private int writeInstance(GuestObject object, boolean isHashed) {
    InstanceClass type = object.guestClass();
    if (Finalization.appliesToInstance(object) || !RunState.mayHaveInstances(type)) {
      throw refuse("an instance of " + type);
    }
    if (type.isBootClass("java/lang/Class")) {
      RunState.dropReflectionData(object);
    }
    Variables variables = type.mirror().variables();
    int[] record = new int[Body.VARIABLES + 2 * variables.offsets().length];
    record[Body.TYPE] = draft.types().numberOf(type);
    record[Body.HASH] = isHashed ? IdentityHashes.of(object) : 0;
    record[Body.PEER] =
        object instanceof PeeredObject ? writePeer(PeeredObject.peerOf(object)) : Archive.NULL;
    int at = Body.VARIABLES;
    for (int i = 0; i < variables.offsets().length; i++) {
      at =
          Values.read(
              object, variables.offsets()[i], variables.kinds()[i], draft.objects(), record, at);
    }
    return out.record(Arrays.copyOf(record, at));
  }

  private int writePeer(@Nullable Object peer) {
    return switch (peer) {
      case null -> Archive.NULL;
      case GuestClass type -> out.record(Peer.TYPE, draft.types().numberOf(type));
      case GuestMethod method ->
          out.record(Peer.METHOD, draft.types().numberOf(method.owner()), method.index());
      case GuestField field ->
          out.record(Peer.FIELD, draft.types().numberOf(field.owner()), field.index());
      case Referent.Soft soft ->
          out.record(Peer.SOFT, draft.objects().numberOf(soft.get()), hasQueue(soft));
      case Referent.Weak weak -> writeLater(weak, out.record(Peer.WEAK, 0, hasQueue(weak)));
      case Referent.Phantom phantom ->
          writeLater(phantom, out.record(Peer.PHANTOM, 0, hasQueue(phantom)));
      case CompleteFormNode.Recipe recipe ->
          out.record(
              Peer.RECIPE,
              draft.objects().numberOf(recipe.variableType()),
              draft.objects().numberOf(recipe.coordinateTypes()));
      // The root record has these three, and a handle's shape is read again from the handle.
      case GuestLoader loader when draft.loaders().contains(loader) -> Archive.NULL;
      case GuestModule module when StoredModules.allOf(draft.loaders()).contains(module) ->
          Archive.NULL;
      case GuestThread _ -> Archive.NULL;
      case Shape _ -> Archive.NULL;
      default -> throw refuse("the peer " + peer.getClass().getName());
    };
  }

  private static int hasQueue(Referent peer) {
    return peer.sink() == null ? 0 : 1;
  }

  private int writeLater(Reference<Object> peer, int record) {
    weakPeers.put(record, peer);
    return record;
  }

  /** Comes last. A weak reference to an object that nothing else led to is left cleared. */
  void writeWeakReferents() {
    for (Map.Entry<Integer, Reference<Object>> entry : weakPeers.entrySet()) {
      Reference<Object> peer = entry.getValue();
      Object referent = peer.get();
      if (peer instanceof Referent.Phantom phantom && !peer.refersTo(null)) {
        referent =
            draft.objects().all().stream()
                .filter(peer::refersTo)
                .findAny()
                .orElseThrow(
                    () -> refuse("a clean-up that is due, " + phantom.owner().guestClass()));
      }
      out.patch(entry.getKey() + 1, draft.objects().peek(referent));
    }
  }

  private static UnusableCacheException refuse(String what) {
    return new UnusableCacheException("a snapshot cannot hold " + what);
  }
}
