package dev.granita.natives.ref;

import dev.granita.model.Finalization;
import dev.granita.model.GuestObject;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The peer of a guest {@code Reference}: a host reference of the same strength. Each holds the
 * other, so the host enqueues it only while the guest's is reachable, as the specification asks.
 */
sealed interface Referent {
  /** The guest's reference object. */
  GuestObject owner();

  /** The peer of a guest's weak reference. */
  final class Weak extends WeakReference<Object> implements Referent {
    private final GuestObject owner;

    Weak(GuestObject owner, Object referent, @Nullable ReferenceQueue<Object> queue) {
      super(referent, queue);
      this.owner = owner;
    }

    @Override
    public GuestObject owner() {
      return owner;
    }
  }

  /** The peer of a guest's soft reference. */
  final class Soft extends SoftReference<Object> implements Referent {
    private final GuestObject owner;

    Soft(GuestObject owner, Object referent, @Nullable ReferenceQueue<Object> queue) {
      super(referent, queue);
      this.owner = owner;
    }

    @Override
    public GuestObject owner() {
      return owner;
    }
  }

  /** The peer of a guest's phantom reference. */
  final class Phantom extends PhantomReference<Object> implements Referent {
    private final GuestObject owner;

    Phantom(GuestObject owner, Object referent, @Nullable ReferenceQueue<Object> queue) {
      super(referent, queue);
      this.owner = owner;
    }

    @Override
    public GuestObject owner() {
      return owner;
    }
  }

  /**
   * The peer of the JDK's {@code Finalizer}. Only a host finalizer can bring an object back, so the
   * object has a watcher with one, and the two become unreachable together.
   */
  final class Final extends WeakReference<@Nullable Object> implements Referent {
    private final GuestObject owner;

    /** The object, from when it is due until its finalizer has run. */
    volatile @Nullable Object due;

    Final(GuestObject owner, GuestObject referent, @Nullable ReferenceQueue<Object> queue) {
      super(null, queue);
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
  }
}
