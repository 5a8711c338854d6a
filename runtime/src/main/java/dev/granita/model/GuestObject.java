package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.classfile.Kind;

/** The host superclass of every guest object that is not an array. */
public abstract class GuestObject {
  /**
   * Set by {@link Allocation}. At a megamorphic call, a field is ten times faster than a method.
   */
  @SuppressWarnings("NullAway.Init")
  InstanceClass guestClass;

  protected GuestObject() {}

  public final InstanceClass guestClass() {
    return guestClass;
  }

  /**
   * A guest {@code Cloneable} is a host one, so the host copies the fields. A copy is not locked.
   */
  final GuestObject shallowCopy() {
    try {
      GuestObject copy = (GuestObject) clone();
      if (guestClass.lockWordOffset() != 0) {
        HostMemory.putInt(Kind.INT, copy, guestClass.lockWordOffset(), false, 0);
      }
      if (copy instanceof PeeredObject peered) {
        peered.restoredHash = 0;
      }
      return copy;
    } catch (CloneNotSupportedException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }
}
