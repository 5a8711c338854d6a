package dev.granita.sync;

import dev.granita.classfile.Kind;
import dev.granita.model.GuestObject;
import dev.granita.model.HostMemory;

/**
 * The int that says who holds a lock. It is in the locked object, or in its nursery entry.
 *
 * <pre>
 * | owner's id: 24 | recursions: 7 | inflated: 1 |
 * </pre>
 *
 * A free word changes only by compare-and-set, and a held word only by its owner's stores. So only
 * the first entry takes an atomic instruction, and no exit does.
 */
public final class LockWord {
  /** The lock's {@link Monitor} is in use, so the last exit and {@code notify} must go there. */
  private static final int INFLATED = 1;

  private static final int RECURSION = 1 << 1;
  static final int MAX_RECURSIONS = 127;
  private static final int RECURSIONS = MAX_RECURSIONS * RECURSION;

  static final int OWNER_SHIFT = 8;
  private static final int OWNER = -1 << OWNER_SHIFT;

  private final Object holder;
  private final long offset;

  LockWord(Object holder, long offset) {
    this.holder = holder;
    this.offset = offset;
  }

  /** Where an object has its own lock word, or 0 if it has none. */
  public static int offsetIn(Object object) {
    return object instanceof GuestObject instance ? instance.guestClass().lockWordOffset() : 0;
  }

  /** Enters a lock that is not inflated, if that needs no waiting. */
  public static boolean tryEnter(Object holder, long offset, int lockId) {
    int word = HostMemory.getInt(Kind.INT, holder, offset, false);
    if (word == 0) {
      return HostMemory.compareAndSetInt(holder, offset, 0, lockId);
    } else if ((word & ~RECURSIONS) == lockId && (word & RECURSIONS) != RECURSIONS) {
      HostMemory.putInt(Kind.INT, holder, offset, false, word + RECURSION);
      return true;
    }
    return false;
  }

  /**
   * Exits a lock that the caller holds and that is not inflated. The caller then looks whether it
   * {@link dev.granita.thread.GuestThread#isAskedToInflate}.
   */
  public static boolean tryExit(Object holder, long offset, int lockId) {
    int word = HostMemory.getInt(Kind.INT, holder, offset, false);
    if (word == lockId) {
      HostMemory.releaseInt(holder, offset, 0);
      return true;
    } else if ((word & ~RECURSIONS) == lockId) {
      HostMemory.putInt(Kind.INT, holder, offset, false, word - RECURSION);
      return true;
    }
    return false;
  }

  boolean tryExit(int lockId) {
    return tryExit(holder, offset, lockId);
  }

  /** Takes the lock if it is free, inflated or not. */
  boolean tryAcquire(int lockId) {
    int word = read();
    return (word & OWNER) == 0 && HostMemory.compareAndSetInt(holder, offset, word, word | lockId);
  }

  /** The owner's lock id, or 0 if the lock is free. */
  int owner() {
    return read() & OWNER;
  }

  boolean isHeldBy(int lockId) {
    return lockId != 0 && owner() == lockId;
  }

  boolean isInflated() {
    return (read() & INFLATED) != 0;
  }

  /** Whether the lock is held by a thread whose exit will go to the monitor. */
  boolean isHeldInflated() {
    int word = read();
    return (word & OWNER) != 0 && (word & INFLATED) != 0;
  }

  int recursions() {
    return (read() & RECURSIONS) / RECURSION;
  }

  // Only the owner may call the rest.

  void setRecursions(int recursions) {
    write((read() & ~RECURSIONS) | (recursions * RECURSION));
  }

  void inflate() {
    write(read() | INFLATED);
  }

  /** With a fence: the look at the entry queue that follows must not overtake it. */
  void release(boolean staysInflated) {
    HostMemory.putInt(Kind.INT, holder, offset, true, staysInflated ? INFLATED : 0);
  }

  private int read() {
    return HostMemory.getInt(Kind.INT, holder, offset, true);
  }

  private void write(int word) {
    HostMemory.releaseInt(holder, offset, word);
  }
}
