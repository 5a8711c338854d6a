package dev.granita.natives.ref;

import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.link.Classes;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Slot;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.vm.Jvm;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Makes reference objects, and hands those that the host's collector has cleared to the JDK's
 * Reference Handler thread. The guest's {@code referent} field stays null.
 */
@Natives("java/lang/ref/Reference")
final class ReferenceNatives {

  private final ReferenceQueue<Object> cleared = new ReferenceQueue<>();
  private final InstanceClass queueClass;
  private final Slot nullQueue;
  private final Slot queue;
  private final Slot discovered;
  private final InstanceClass softClass;
  private final InstanceClass phantomClass;
  private final InstanceClass finalClass;
  private final FinalizerThread finalizerThread;

  /** The head of the pending list, which is linked through {@code discovered}. */
  private final AtomicReference<@Nullable GuestObject> pending = new AtomicReference<>();

  ReferenceNatives(Jvm jvm) {
    Classes classes = jvm.classes();
    InstanceClass referenceClass = classes.bootClass("java/lang/ref/Reference");
    queue = referenceClass.slot("queue");
    discovered = referenceClass.slot("discovered");
    queueClass = classes.bootClass("java/lang/ref/ReferenceQueue");
    nullQueue = queueClass.slot("NULL_QUEUE");
    softClass = classes.bootClass("java/lang/ref/SoftReference");
    phantomClass = classes.bootClass("java/lang/ref/PhantomReference");
    finalClass = classes.bootClass("java/lang/ref/FinalReference");
    finalizerThread = new FinalizerThread(jvm);
  }

  @Native(name = "<init>")
  void construct(GuestObject reference, @Nullable Object referent, @Nullable Object guestQueue) {
    queueClass.initialize();
    queue.setObject(reference, guestQueue != null ? guestQueue : nullQueue.getObject(null));
    if (referent != null) {
      PeeredObject.setPeer(
          reference, newPeer(reference, referent, guestQueue != null ? cleared : null));
    }
  }

  private Referent newPeer(
      GuestObject reference, Object referent, @Nullable ReferenceQueue<Object> hostQueue) {
    if (softClass.isInstance(reference)) {
      return new Referent.Soft(reference, referent, hostQueue);
    } else if (phantomClass.isInstance(reference)) {
      return new Referent.Phantom(reference, referent, hostQueue);
    } else if (finalClass.isInstance(reference)) {
      finalizerThread.startOnce();
      return new Referent.Final(reference, (GuestObject) referent, hostQueue);
    }
    return new Referent.Weak(reference, referent, hostQueue);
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

  /** Only the Reference Handler calls this, so the list has one writer. */
  @Native
  void waitForReferencePendingList(Carrier carrier) {
    Reference<?> next =
        TruffleSafepoint.setBlockedThreadInterruptibleFunction(
            carrier.site, ReferenceQueue::remove, cleared);
    for (; next != null; next = cleared.poll()) {
      GuestObject reference = ((Referent) next).owner();
      discovered.setObject(reference, pending.get());
      pending.set(reference);
    }
  }

  @Native
  boolean hasReferencePendingList() {
    return pending.get() != null;
  }

  @Native
  @Nullable GuestObject getAndClearReferencePendingList() {
    return pending.getAndSet(null);
  }
}
