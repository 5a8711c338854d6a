package dev.granita.natives.ref;

import dev.granita.limit.HeapLimit;
import dev.granita.model.Finalization;
import dev.granita.model.GuestObject;
import dev.granita.model.PeeredObject;
import dev.granita.thread.ClearedReferences;
import dev.granita.thread.ReferenceWatcher;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The peer of a guest {@code Reference}: a host reference of the same strength. Each holds the
 * other, so the host enqueues it only while the guest's is reachable, as the specification asks.
 */
public sealed interface Referent extends ReferenceWatcher.Watched {
  /** The guest's reference object. */
  GuestObject owner();

  /** Who hears that the referent is gone. Null if the guest's reference has no queue. */
  @Nullable ClearedReferences sink();

  @Override
  default void onCleared() {
    Objects.requireNonNull(sink()).add(owner());
  }

  private static @Nullable ReferenceQueue<Object> queueOf(@Nullable ClearedReferences sink) {
    return sink == null ? null : sink.hostQueue();
  }

  /** The peer of a guest's weak reference. */
  final class Weak extends WeakReference<Object> implements Referent {
    private final GuestObject owner;
    private final @Nullable ClearedReferences sink;

    public Weak(GuestObject owner, Object referent, @Nullable ClearedReferences sink) {
      super(referent, queueOf(sink));
      this.sink = sink;
      this.owner = owner;
    }

    @Override
    public GuestObject owner() {
      return owner;
    }

    @Override
    public @Nullable ClearedReferences sink() {
      return sink;
    }
  }

  /** The peer of a guest's soft reference. */
  final class Soft extends SoftReference<Object> implements Referent, HeapLimit.Softly {
    private final GuestObject owner;
    private final @Nullable ClearedReferences sink;

    public Soft(GuestObject owner, Object referent, @Nullable ClearedReferences sink) {
      super(referent, queueOf(sink));
      this.sink = sink;
      this.owner = owner;
    }

    @Override
    public boolean weaken() {
      Object referent = get();
      if (referent != null) {
        PeeredObject.setPeer(owner, new Weak(owner, referent, sink));
      }
      return referent != null;
    }

    @Override
    public GuestObject owner() {
      return owner;
    }

    @Override
    public @Nullable ClearedReferences sink() {
      return sink;
    }
  }

  /** The peer of a guest's phantom reference. */
  final class Phantom extends PhantomReference<Object> implements Referent {
    private final GuestObject owner;
    private final @Nullable ClearedReferences sink;

    public Phantom(GuestObject owner, Object referent, @Nullable ClearedReferences sink) {
      super(referent, queueOf(sink));
      this.sink = sink;
      this.owner = owner;
    }

    @Override
    public GuestObject owner() {
      return owner;
    }

    @Override
    public @Nullable ClearedReferences sink() {
      return sink;
    }
  }

  /**
   * The peer of the JDK's {@code Finalizer}. Only a host finalizer can bring an object back, so the
   * object has a watcher with one, and the two become unreachable together.
   */
  final class Final extends WeakReference<@Nullable Object> implements Referent {
    private final GuestObject owner;
    private final @Nullable ClearedReferences sink;

    /** The object, from when it is due until its finalizer has run. */
    volatile @Nullable Object due;

    Final(GuestObject owner, GuestObject referent, @Nullable ClearedReferences sink) {
      super(null, queueOf(sink));
      this.sink = sink;
      this.owner = owner;
      Finalization.attach(
          referent,
          new Object() {
            @Override
            @SuppressWarnings({"removal", "Finalize"})
            protected void finalize() {
              due = referent;
              enqueue();
            }
          });
    }

    @Override
    public GuestObject owner() {
      return owner;
    }

    @Override
    public @Nullable ClearedReferences sink() {
      return sink;
    }
  }
}
