package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.classfile.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code ==} and the identity hash, where values go by their fields. Floats go by their bits. A
 * chain of values may be of any length, so nothing here recurses.
 */
public final class Substitutability {
  private static final long MIXER = 0x9e3779b97f4a7c15L;

  private Substitutability() {}

  /** The guest's {@code ==}. */
  public static boolean test(@Nullable Object left, @Nullable Object right) {
    return left == right
        || (left != null && right != null && areComparable(left, right) && compare(left, right));
  }

  /** Whether two objects are instances of one value class. */
  public static boolean areComparable(Object left, Object right) {
    return ValueClass.ofInstance(left) != null && left.getClass() == right.getClass();
  }

  @TruffleBoundary
  private static boolean compare(Object first, Object second) {
    Deque<Object> pairs = new ArrayDeque<>(2);
    pairs.push(second);
    pairs.push(first);
    while (!pairs.isEmpty()) {
      Object left = pairs.pop();
      Object right = pairs.pop();
      for (Slot slot : slotsOf(left)) {
        if (slot.kind() != Kind.REFERENCE) {
          if (slot.getBits(left) != slot.getBits(right)) {
            return false;
          }
        } else if (!defer(pairs, slot.getObject(left), slot.getObject(right))) {
          return false;
        }
      }
    }
    return true;
  }

  /** False if the two differ, whatever their fields hold. */
  private static boolean defer(Deque<Object> pairs, @Nullable Object left, @Nullable Object right) {
    if (left == right || left == null || right == null || !areComparable(left, right)) {
      return left == right;
    }
    // Values that share their parts can take very long, and the context may be cancelled.
    TruffleSafepoint.poll(null);
    pairs.push(right);
    pairs.push(left);
    return true;
  }

  /** It is the same in every run, unless the value refers to an object with identity. */
  @TruffleBoundary
  static int hash(GuestObject value) {
    Deque<GuestObject> pending = new ArrayDeque<>(1);
    long hash = 0;
    for (GuestObject next = value; next != null; next = pending.poll()) {
      hash = mix(hash, next.guestClass.name().hashCode());
      for (Slot slot : slotsOf(next)) {
        Object held = slot.kind() == Kind.REFERENCE ? slot.getObject(next) : null;
        if (held instanceof GuestObject inner && ValueClass.ofInstance(inner) != null) {
          TruffleSafepoint.poll(null);
          pending.push(inner);
        } else {
          hash =
              mix(
                  hash,
                  slot.kind() == Kind.REFERENCE ? IdentityHashes.of(held) : slot.getBits(next));
        }
      }
    }
    return Math.max(1, (int) (mix(hash, 0) >>> (Integer.SIZE + 1)));
  }

  private static long mix(long hash, long bits) {
    return (Long.rotateLeft(hash, Integer.SIZE - 1) ^ bits) * MIXER;
  }

  private static Slot[] slotsOf(Object value) {
    return Objects.requireNonNull(ValueClass.ofInstance(value)).slots().slots;
  }
}
