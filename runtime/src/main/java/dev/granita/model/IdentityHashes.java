package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The identity hashes of one context. They are the host's, except for an object from a snapshot:
 * the JDK's tables need it to keep its hash, and the host's cannot be set.
 */
public final class IdentityHashes {
  @CompilationFinal private @Nullable Set<Object> hashed;

  public static int of(@Nullable Object object) {
    if (object instanceof PeeredObject peered && peered.restoredHash != 0) {
      return peered.restoredHash;
    } else if (object instanceof GuestObject instance
        && instance.guestClass.restoredHashes != null) {
      return lookUp(instance.guestClass.restoredHashes, instance);
    } else if (object instanceof GuestObject value && value.guestClass.valueClass != null) {
      return Substitutability.hash(value);
    }
    return System.identityHashCode(object);
  }

  @TruffleBoundary
  private static int lookUp(Map<GuestObject, Integer> table, GuestObject object) {
    Integer restored = table.get(object);
    return restored != null ? restored : System.identityHashCode(object);
  }

  /** Gives its hash to an object that no guest has seen yet. One thread at a time may call this. */
  public static void restore(GuestObject object, int hash) {
    if (object instanceof PeeredObject peered) {
      peered.restoredHash = hash;
      return;
    }
    InstanceClass type = object.guestClass;
    if (type.restoredHashes == null) {
      type.restoredHashes = new ConcurrentHashMap<>();
    }
    type.restoredHashes.put(object, hash);
  }

  /** What the guest gets when it asks. */
  public int ask(@Nullable Object object) {
    if (hashed != null && object != null) {
      note(hashed, object);
    }
    return of(object);
  }

  @TruffleBoundary
  private static void note(Set<Object> hashed, Object object) {
    hashed.add(object);
  }

  /** Makes {@link #wasAsked} work, and keeps hashed objects alive. No guest code has run yet. */
  public void startRecording() {
    hashed = ConcurrentHashMap.newKeySet();
  }

  public boolean wasAsked(Object object) {
    return Objects.requireNonNull(hashed).contains(object);
  }
}
