package dev.granita.natives.ref;

import dev.granita.classfile.GuestApi;
import dev.granita.limit.HeapLimit;
import dev.granita.link.Classes;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.model.ValueClass;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.ClearedReferences;
import dev.granita.thread.SystemThreads;
import dev.granita.vm.Jvm;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/** Makes reference objects. The guest's {@code referent} field stays null. */
@Natives("java/lang/ref/Reference")
final class ReferenceNatives {

  private final SystemThreads system;
  private final @Nullable HeapLimit heapLimit;
  private final InstanceClass queueClass;
  private final Slot nullQueue;
  private final Slot queue;

  private final InstanceClass softClass;
  private final InstanceClass phantomClass;
  private final InstanceClass finalClass;
  private final FinalizerThread finalizerThread;

  ReferenceNatives(Jvm jvm) {
    Classes classes = jvm.classes();
    InstanceClass referenceClass = classes.bootClass("java/lang/ref/Reference");
    queue = referenceClass.slot("queue");
    system = jvm.threads().system();
    heapLimit = jvm.heapLimit();
    queueClass = classes.bootClass("java/lang/ref/ReferenceQueue");
    nullQueue = queueClass.slot("NULL_QUEUE");
    softClass = classes.bootClass("java/lang/ref/SoftReference");
    phantomClass = classes.bootClass("java/lang/ref/PhantomReference");
    finalClass = classes.bootClass("java/lang/ref/FinalReference");
    finalizerThread = new FinalizerThread(jvm);
  }

  @Native(name = "<init>")
  void construct(
      Carrier carrier,
      GuestObject reference,
      @Nullable Object referent,
      @Nullable Object guestQueue) {
    ValueClass.requireIdentity(
        referent, GuestApi.IDENTITY_EXCEPTION, "make a weak, soft or phantom reference to");
    queueClass.initialize();
    queue.setObject(reference, guestQueue != null ? guestQueue : nullQueue.getObject(null));
    if (referent != null) {
      PeeredObject.setPeer(
          reference, newPeer(reference, referent, guestQueue != null ? system.cleared() : null));
    }
    if (guestQueue != null) {
      // Whoever makes work for the system threads also lets them catch up.
      system.lendIfAsked(carrier);
    }
  }

  private Referent newPeer(
      GuestObject reference, Object referent, @Nullable ClearedReferences sink) {
    if (softClass.isInstance(reference)) {
      Referent.Soft soft = new Referent.Soft(reference, referent, sink);
      if (heapLimit != null) {
        heapLimit.clearWhenFull(soft);
      }
      return soft;
    } else if (phantomClass.isInstance(reference)) {
      return new Referent.Phantom(reference, referent, sink);
    } else if (finalClass.isInstance(reference)) {
      finalizerThread.startOnce();
      return new Referent.Final(reference, (GuestObject) referent, sink);
    }
    return new Referent.Weak(reference, referent, sink);
  }

  @Native(leaf = true)
  static @Nullable Object get(Object reference) {
    Object peer = PeeredObject.peerOf(reference);
    if (peer instanceof Referent.Weak weak) {
      return weak.get();
    }
    return peer instanceof Referent.Soft soft ? soft.get() : null;
  }

  @Native(leaf = true)
  static @Nullable Object getFromInactiveFinalReference(Object reference) {
    return PeeredObject.peerOf(reference) instanceof Referent.Final peer ? peer.due : null;
  }

  @Native(leaf = true)
  static void clearInactiveFinalReference(Object reference) {
    if (PeeredObject.peerOf(reference) instanceof Referent.Final peer) {
      peer.due = null;
    }
  }

  @SuppressWarnings("ReachabilityFenceUsage") // The finally block is the guest's.
  @Native(leaf = true)
  static void reachabilityFence(@Nullable Object object) {
    Reference.reachabilityFence(object);
  }

  /** Direct buffers ask this when their memory is short. */
  @Native
  boolean waitForReferenceProcessing(Carrier carrier) {
    return system.enqueueCleared(carrier);
  }
}
