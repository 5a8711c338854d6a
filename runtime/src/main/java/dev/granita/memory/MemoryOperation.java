package dev.granita.memory;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.Kind;
import dev.granita.model.HostMemory;
import dev.granita.model.Substitutability;
import dev.granita.model.ValueClass;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of the things that {@code Unsafe} and {@code VarHandle} do to a variable. When it is a
 * constant, it compiles to the host's own instruction. Values are boxed as in a call.
 *
 * @param swapsBytes whether the variable is a primitive in the opposite of the host's byte order
 */
public record MemoryOperation(Action action, Kind kind, Order order, boolean swapsBytes) {
  /** What is done. A weak compare-and-set is done as a strong one. */
  public enum Action {
    GET(0),
    PUT(1),
    COMPARE_AND_SET(2),
    COMPARE_AND_EXCHANGE(2),
    GET_AND_SET(1),
    GET_AND_ADD(1),
    GET_AND_OR(1),
    GET_AND_AND(1),
    GET_AND_XOR(1);

    private final int operandCount;

    Action(int operandCount) {
      this.operandCount = operandCount;
    }

    /** 1 for a value; 2 for an expected value and then a new one. */
    public int operandCount() {
      return operandCount;
    }

    /** What a method of {@code Unsafe} or {@code VarHandle} does, if it is an access. */
    public static @Nullable Action named(String name) {
      if (name.startsWith("put") || name.startsWith("set")) {
        return Action.PUT;
      } else if (name.startsWith("compareAndSet") || name.startsWith("weakCompareAndSet")) {
        return Action.COMPARE_AND_SET;
      } else if (name.startsWith("compareAndExchange")) {
        return Action.COMPARE_AND_EXCHANGE;
      } else if (name.startsWith("getAndSet")) {
        return Action.GET_AND_SET;
      } else if (name.startsWith("getAndAdd")) {
        return Action.GET_AND_ADD;
      } else if (name.startsWith("getAndBitwiseOr")) {
        return Action.GET_AND_OR;
      } else if (name.startsWith("getAndBitwiseAnd")) {
        return Action.GET_AND_AND;
      } else if (name.startsWith("getAndBitwiseXor")) {
        return Action.GET_AND_XOR;
      }
      return name.startsWith("get") ? Action.GET : null;
    }
  }

  /** How a get or a put is ordered. The other actions are always volatile. */
  public enum Order {
    PLAIN,
    /** Acquire for a get and release for a put, which also serves for opaque. */
    ACQUIRE_RELEASE,
    VOLATILE;

    /** The order that a method of {@code Unsafe} or {@code VarHandle} asks for. */
    public static Order named(String name) {
      if (name.endsWith("Acquire") || name.endsWith("Release") || name.endsWith("Opaque")) {
        return Order.ACQUIRE_RELEASE;
      }
      return name.endsWith("Volatile") ? Order.VOLATILE : Order.PLAIN;
    }
  }

  public MemoryOperation(Action action, Kind kind, Order order) {
    this(action, kind, order, false);
  }

  public boolean writes() {
    return action != Action.GET;
  }

  /** Whether this is a get or a put that promises no order, nor even to be atomic. */
  public boolean isPlain() {
    return order == Order.PLAIN && (action == Action.GET || action == Action.PUT);
  }

  /** Whether the host can do this at an offset. Some processors trap on a misaligned atomic. */
  boolean allowsHostOffset(long offset) {
    return isPlain() || (offset & (kind.bytes() - 1)) == 0;
  }

  /**
   * Does this to a host variable that the caller has proved to be there, of this size and, if it is
   * an array element, able to hold {@code value}. Operands that the action lacks are ignored.
   *
   * @return null for a put, and 0 or 1 for a compare-and-set
   */
  public @Nullable Object apply(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    if (action == Action.PUT && order == Order.ACQUIRE_RELEASE) {
      VarHandle.releaseFence();
    }
    return kind == Kind.REFERENCE
        ? applyToReference(Objects.requireNonNull(base), offset, expected, value)
        : applyToPrimitive(base, offset, expected, value);
  }

  private @Nullable Object applyToReference(
      Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    return switch (action) {
      case GET -> HostMemory.getObject(base, offset, order != Order.PLAIN);
      case PUT -> {
        HostMemory.putObject(base, offset, order == Order.VOLATILE, value);
        yield null;
      }
      case COMPARE_AND_SET -> compareAndSetReference(base, offset, expected, value) ? 1 : 0;
      case GET_AND_SET -> HostMemory.getAndSetObject(base, offset, value);
      default -> compareAndExchangeReference(base, offset, expected, value);
    };
  }

  /** The host compares references, so it may miss a value that is {@code ==} the expected one. */
  private static boolean compareAndSetReference(
      Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    return HostMemory.compareAndSetObject(base, offset, expected, value)
        || (ValueClass.ofInstance(expected) != null
            && exchangeValue(base, offset, expected, value) == expected);
  }

  /** Returns {@code expected} itself if it succeeds. */
  @TruffleBoundary
  private static @Nullable Object exchangeValue(
      Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    while (true) {
      Object witness = HostMemory.getObject(base, offset, true);
      if (!Substitutability.test(witness, expected)) {
        return witness;
      } else if (HostMemory.compareAndSetObject(base, offset, witness, value)) {
        return expected;
      }
    }
  }

  private static @Nullable Object compareAndExchangeReference(
      Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    while (!HostMemory.compareAndSetObject(base, offset, expected, value)) {
      if (ValueClass.ofInstance(expected) != null) {
        return exchangeValue(base, offset, expected, value);
      }
      Object witness = HostMemory.getObject(base, offset, true);
      if (witness != expected) {
        return witness;
      }
    }
    return expected;
  }

  private @Nullable Object applyToPrimitive(
      @Nullable Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    if (action == Action.GET) {
      return valueOf(Bits.read(kind, base, offset, order != Order.PLAIN));
    }
    long bits = bitsOf(value);
    if (action == Action.PUT) {
      Bits.write(kind, base, offset, order == Order.VOLATILE, bits);
      return null;
    } else if (action == Action.COMPARE_AND_SET) {
      return Bits.compareAndSet(kind, base, offset, bitsOf(expected), bits) ? 1 : 0;
    } else if (action == Action.COMPARE_AND_EXCHANGE) {
      return valueOf(compareAndExchange(base, offset, bitsOf(expected), bits));
    }
    return valueOf(getAndUpdate(base, offset, bits));
  }

  private long bitsOf(@Nullable Object value) {
    return reordered(Bits.of(kind, value));
  }

  private Object valueOf(long bits) {
    return Bits.box(kind, reordered(bits));
  }

  /** Goes from the host's byte order to the variable's, or back. */
  private long reordered(long bits) {
    return swapsBytes ? Bits.reverseBytes(kind, bits) : bits;
  }

  private long compareAndExchange(@Nullable Object base, long offset, long expected, long bits) {
    while (!Bits.compareAndSet(kind, base, offset, expected, bits)) {
      long witness = Bits.read(kind, base, offset, true);
      if (witness != expected) {
        return witness;
      }
    }
    return expected;
  }

  private long getAndUpdate(@Nullable Object base, long offset, long operand) {
    boolean isHostAdd = action == Action.GET_AND_ADD && !swapsBytes;
    if (isHostAdd && kind == Kind.INT) {
      return HostMemory.getAndAddInt(base, offset, (int) operand);
    } else if (isHostAdd && kind == Kind.LONG) {
      return HostMemory.getAndAddLong(base, offset, operand);
    }
    long old;
    do {
      old = Bits.read(kind, base, offset, true);
    } while (!Bits.compareAndSet(kind, base, offset, old, updated(old, operand)));
    return old;
  }

  private long updated(long old, long operand) {
    return switch (action) {
      case GET_AND_ADD -> reordered(Bits.sum(kind, reordered(old), reordered(operand)));
      case GET_AND_OR -> old | operand;
      case GET_AND_AND -> old & operand;
      case GET_AND_XOR -> old ^ operand;
      default -> operand;
    };
  }
}
