package dev.granita.memory;

import dev.granita.classfile.Kind;
import dev.granita.model.HostMemory;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of the things that {@code Unsafe} and {@code VarHandle} do to a variable. When it is a
 * constant, it compiles to the host's own instruction. Values are boxed as in a call.
 */
public record MemoryOperation(Action action, Kind kind, Order order) {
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
  }

  /** How a get or a put is ordered. The other actions are always volatile. */
  public enum Order {
    PLAIN,
    /** Acquire for a get and release for a put, which also serves for opaque. */
    ACQUIRE_RELEASE,
    VOLATILE
  }

  public boolean writes() {
    return action != Action.GET;
  }

  /** Whether the host can do this at an offset. Some processors trap on a misaligned atomic. */
  boolean allowsHostOffset(long offset) {
    boolean isPlain = order == Order.PLAIN && (action == Action.GET || action == Action.PUT);
    return isPlain || (offset & (kind.bytes() - 1)) == 0;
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
      case COMPARE_AND_SET -> HostMemory.compareAndSetObject(base, offset, expected, value) ? 1 : 0;
      case GET_AND_SET -> HostMemory.getAndSetObject(base, offset, value);
      default -> compareAndExchangeReference(base, offset, expected, value);
    };
  }

  private static @Nullable Object compareAndExchangeReference(
      Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    while (!HostMemory.compareAndSetObject(base, offset, expected, value)) {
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
      return Bits.box(kind, Bits.read(kind, base, offset, order != Order.PLAIN));
    }
    long bits = Bits.of(kind, value);
    if (action == Action.PUT) {
      Bits.write(kind, base, offset, order == Order.VOLATILE, bits);
      return null;
    } else if (action == Action.COMPARE_AND_SET) {
      return Bits.compareAndSet(kind, base, offset, Bits.of(kind, expected), bits) ? 1 : 0;
    } else if (action == Action.COMPARE_AND_EXCHANGE) {
      return Bits.box(kind, compareAndExchange(base, offset, Bits.of(kind, expected), bits));
    }
    return Bits.box(kind, getAndUpdate(base, offset, bits));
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
    if (action == Action.GET_AND_ADD && kind == Kind.INT) {
      return HostMemory.getAndAddInt(base, offset, (int) operand);
    } else if (action == Action.GET_AND_ADD && kind == Kind.LONG) {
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
      case GET_AND_ADD -> Bits.sum(kind, old, operand);
      case GET_AND_OR -> old | operand;
      case GET_AND_AND -> old & operand;
      case GET_AND_XOR -> old ^ operand;
      default -> operand;
    };
  }
}
