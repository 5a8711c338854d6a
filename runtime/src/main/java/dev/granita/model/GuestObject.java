package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The host superclass of every guest object that is not an array. */
public abstract class GuestObject {
  private static final long LOCK = HostMemory.offsetOf(GuestObject.class, "lock");

  /**
   * Set by {@link Allocation}. At a megamorphic call, a field is ten times faster than a method.
   */
  @SuppressWarnings("NullAway.Init")
  InstanceClass guestClass;

  private @Nullable Object lock;

  protected GuestObject() {}

  public final InstanceClass guestClass() {
    return guestClass;
  }

  /** This object's monitor, if it was ever locked. */
  public final @Nullable Object lock() {
    return lock;
  }

  /** Gives this object a monitor unless it has one, and returns the one that it then has. */
  public final Object installLock(Object monitor) {
    HostMemory.compareAndSetObject(this, LOCK, null, monitor);
    return Objects.requireNonNull(HostMemory.getObject(this, LOCK, true));
  }

  /** A guest {@code Cloneable} is a host one, so the host copies the fields. */
  final GuestObject shallowCopy() {
    try {
      GuestObject copy = (GuestObject) clone();
      copy.lock = null;
      return copy;
    } catch (CloneNotSupportedException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }
}
