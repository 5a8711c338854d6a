package dev.granita.interop;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import java.util.Arrays;

/** A chosen overload, and the arguments for which it would be chosen again. */
final class Choice {
  /** Sorts of number that a wider type would round, and that so fit fewer overloads. */
  private enum Precise {
    INT_BEYOND_FLOAT,
    LONG_BEYOND_FLOAT,
    LONG_BEYOND_DOUBLE
  }

  /** The sort of any argument, where there was nothing to choose between. */
  private static final Object ANY = new Object();

  /** The sort of an argument whose very value decided. No other argument is of it. */
  private static final Object UNIQUE = new Object();

  final Callable callable;
  final boolean isRepeatable;

  @CompilationFinal(dimensions = 1)
  private final Object[] sorts;

  private Choice(Callable callable, Object[] sorts) {
    this.callable = callable;
    this.sorts = sorts;
    this.isRepeatable = !Arrays.asList(sorts).contains(UNIQUE);
  }

  /** For the only method that takes so many arguments. */
  static Choice byCount(Callable callable, int count) {
    Object[] sorts = new Object[count];
    Arrays.fill(sorts, ANY);
    return new Choice(callable, sorts);
  }

  /** For a method that the types of the arguments decided. */
  static Choice byTypes(Callable callable, Object[] arguments) {
    return new Choice(callable, Arrays.stream(arguments).map(Choice::sortOf).toArray());
  }

  static Choice byValues(Callable callable) {
    return new Choice(callable, new Object[] {UNIQUE});
  }

  @ExplodeLoop
  boolean holdsFor(Object[] arguments) {
    if (!isRepeatable || arguments.length != sorts.length) {
      return false;
    }
    for (int i = 0; i < sorts.length; i++) {
      if (sorts[i] != ANY && sorts[i] != sortOf(arguments[i])) {
        return false;
      }
    }
    return true;
  }

  private static Object sortOf(Object value) {
    if (value instanceof GuestValue guest) {
      return guest.type;
    } else if (value instanceof Integer number) {
      return (double) (float) (int) number == number ? Integer.class : Precise.INT_BEYOND_FLOAT;
    } else if (value instanceof Long number) {
      if (number == Long.MAX_VALUE || (long) (double) (long) number != number) {
        return Precise.LONG_BEYOND_DOUBLE;
      }
      return (long) (float) (long) number == number ? Long.class : Precise.LONG_BEYOND_FLOAT;
    }
    return value instanceof TruffleObject && value != NullValue.INSTANCE
        ? UNIQUE
        : value.getClass();
  }
}
