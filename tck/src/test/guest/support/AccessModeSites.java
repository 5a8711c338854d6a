package guest.support;

import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;

/** One call site for each access mode and number of coordinates, shared by all handles. */
public final class AccessModeSites {
  private AccessModeSites() {}

  /** Each mode's result and what it leaves, on a variable that holds {@code one} beforehand. */
  public static String tryEveryMode(VarHandle handle, Object one, Object two, Object... at) {
    StringBuilder line = new StringBuilder();
    for (AccessMode mode : AccessMode.values()) {
      // Only a failing weak compare-and-set has a certain outcome.
      Object expected = mode.name().startsWith("WEAK") ? two : one;
      Cases.outcome(() -> call(handle, AccessMode.SET, at, null, one));
      line.append(Cases.outcome(() -> call(handle, mode, at, expected, two))).append('/');
      line.append(Cases.outcome(() -> call(handle, AccessMode.GET, at, null, null))).append(' ');
    }
    return line.toString();
  }

  private static Object call(VarHandle h, AccessMode mode, Object[] at, Object old, Object value) {
    return switch (at.length) {
      case 0 -> onStatic(h, mode, old, value);
      case 1 -> onField(h, mode, at[0], old, value);
      default -> atIndex(h, mode, at[0], (int) at[1], old, value);
    };
  }

  private static Object onStatic(VarHandle h, AccessMode mode, Object old, Object value) {
    switch (mode) {
      case SET -> h.set(value);
      case SET_VOLATILE -> h.setVolatile(value);
      case SET_RELEASE -> h.setRelease(value);
      case SET_OPAQUE -> h.setOpaque(value);
      default -> {
        return switch (mode) {
          case GET -> h.get();
          case GET_VOLATILE -> h.getVolatile();
          case GET_ACQUIRE -> h.getAcquire();
          case GET_OPAQUE -> h.getOpaque();
          case COMPARE_AND_SET -> h.compareAndSet(old, value);
          case COMPARE_AND_EXCHANGE -> h.compareAndExchange(old, value);
          case COMPARE_AND_EXCHANGE_ACQUIRE -> h.compareAndExchangeAcquire(old, value);
          case COMPARE_AND_EXCHANGE_RELEASE -> h.compareAndExchangeRelease(old, value);
          case WEAK_COMPARE_AND_SET_PLAIN -> h.weakCompareAndSetPlain(old, value);
          case WEAK_COMPARE_AND_SET -> h.weakCompareAndSet(old, value);
          case WEAK_COMPARE_AND_SET_ACQUIRE -> h.weakCompareAndSetAcquire(old, value);
          case WEAK_COMPARE_AND_SET_RELEASE -> h.weakCompareAndSetRelease(old, value);
          case GET_AND_SET -> h.getAndSet(value);
          case GET_AND_SET_ACQUIRE -> h.getAndSetAcquire(value);
          case GET_AND_SET_RELEASE -> h.getAndSetRelease(value);
          case GET_AND_ADD -> h.getAndAdd(value);
          case GET_AND_ADD_ACQUIRE -> h.getAndAddAcquire(value);
          case GET_AND_ADD_RELEASE -> h.getAndAddRelease(value);
          case GET_AND_BITWISE_OR -> h.getAndBitwiseOr(value);
          case GET_AND_BITWISE_OR_ACQUIRE -> h.getAndBitwiseOrAcquire(value);
          case GET_AND_BITWISE_OR_RELEASE -> h.getAndBitwiseOrRelease(value);
          case GET_AND_BITWISE_AND -> h.getAndBitwiseAnd(value);
          case GET_AND_BITWISE_AND_ACQUIRE -> h.getAndBitwiseAndAcquire(value);
          case GET_AND_BITWISE_AND_RELEASE -> h.getAndBitwiseAndRelease(value);
          case GET_AND_BITWISE_XOR -> h.getAndBitwiseXor(value);
          case GET_AND_BITWISE_XOR_ACQUIRE -> h.getAndBitwiseXorAcquire(value);
          case GET_AND_BITWISE_XOR_RELEASE -> h.getAndBitwiseXorRelease(value);
          default -> throw new AssertionError(mode);
        };
      }
    }
    return "set";
  }

  private static Object onField(VarHandle h, AccessMode mode, Object o, Object old, Object value) {
    switch (mode) {
      case SET -> h.set(o, value);
      case SET_VOLATILE -> h.setVolatile(o, value);
      case SET_RELEASE -> h.setRelease(o, value);
      case SET_OPAQUE -> h.setOpaque(o, value);
      default -> {
        return switch (mode) {
          case GET -> h.get(o);
          case GET_VOLATILE -> h.getVolatile(o);
          case GET_ACQUIRE -> h.getAcquire(o);
          case GET_OPAQUE -> h.getOpaque(o);
          case COMPARE_AND_SET -> h.compareAndSet(o, old, value);
          case COMPARE_AND_EXCHANGE -> h.compareAndExchange(o, old, value);
          case COMPARE_AND_EXCHANGE_ACQUIRE -> h.compareAndExchangeAcquire(o, old, value);
          case COMPARE_AND_EXCHANGE_RELEASE -> h.compareAndExchangeRelease(o, old, value);
          case WEAK_COMPARE_AND_SET_PLAIN -> h.weakCompareAndSetPlain(o, old, value);
          case WEAK_COMPARE_AND_SET -> h.weakCompareAndSet(o, old, value);
          case WEAK_COMPARE_AND_SET_ACQUIRE -> h.weakCompareAndSetAcquire(o, old, value);
          case WEAK_COMPARE_AND_SET_RELEASE -> h.weakCompareAndSetRelease(o, old, value);
          case GET_AND_SET -> h.getAndSet(o, value);
          case GET_AND_SET_ACQUIRE -> h.getAndSetAcquire(o, value);
          case GET_AND_SET_RELEASE -> h.getAndSetRelease(o, value);
          case GET_AND_ADD -> h.getAndAdd(o, value);
          case GET_AND_ADD_ACQUIRE -> h.getAndAddAcquire(o, value);
          case GET_AND_ADD_RELEASE -> h.getAndAddRelease(o, value);
          case GET_AND_BITWISE_OR -> h.getAndBitwiseOr(o, value);
          case GET_AND_BITWISE_OR_ACQUIRE -> h.getAndBitwiseOrAcquire(o, value);
          case GET_AND_BITWISE_OR_RELEASE -> h.getAndBitwiseOrRelease(o, value);
          case GET_AND_BITWISE_AND -> h.getAndBitwiseAnd(o, value);
          case GET_AND_BITWISE_AND_ACQUIRE -> h.getAndBitwiseAndAcquire(o, value);
          case GET_AND_BITWISE_AND_RELEASE -> h.getAndBitwiseAndRelease(o, value);
          case GET_AND_BITWISE_XOR -> h.getAndBitwiseXor(o, value);
          case GET_AND_BITWISE_XOR_ACQUIRE -> h.getAndBitwiseXorAcquire(o, value);
          case GET_AND_BITWISE_XOR_RELEASE -> h.getAndBitwiseXorRelease(o, value);
          default -> throw new AssertionError(mode);
        };
      }
    }
    return "set";
  }

  private static Object atIndex(
      VarHandle h, AccessMode mode, Object o, int i, Object old, Object value) {
    switch (mode) {
      case SET -> h.set(o, i, value);
      case SET_VOLATILE -> h.setVolatile(o, i, value);
      case SET_RELEASE -> h.setRelease(o, i, value);
      case SET_OPAQUE -> h.setOpaque(o, i, value);
      default -> {
        return switch (mode) {
          case GET -> h.get(o, i);
          case GET_VOLATILE -> h.getVolatile(o, i);
          case GET_ACQUIRE -> h.getAcquire(o, i);
          case GET_OPAQUE -> h.getOpaque(o, i);
          case COMPARE_AND_SET -> h.compareAndSet(o, i, old, value);
          case COMPARE_AND_EXCHANGE -> h.compareAndExchange(o, i, old, value);
          case COMPARE_AND_EXCHANGE_ACQUIRE -> h.compareAndExchangeAcquire(o, i, old, value);
          case COMPARE_AND_EXCHANGE_RELEASE -> h.compareAndExchangeRelease(o, i, old, value);
          case WEAK_COMPARE_AND_SET_PLAIN -> h.weakCompareAndSetPlain(o, i, old, value);
          case WEAK_COMPARE_AND_SET -> h.weakCompareAndSet(o, i, old, value);
          case WEAK_COMPARE_AND_SET_ACQUIRE -> h.weakCompareAndSetAcquire(o, i, old, value);
          case WEAK_COMPARE_AND_SET_RELEASE -> h.weakCompareAndSetRelease(o, i, old, value);
          case GET_AND_SET -> h.getAndSet(o, i, value);
          case GET_AND_SET_ACQUIRE -> h.getAndSetAcquire(o, i, value);
          case GET_AND_SET_RELEASE -> h.getAndSetRelease(o, i, value);
          case GET_AND_ADD -> h.getAndAdd(o, i, value);
          case GET_AND_ADD_ACQUIRE -> h.getAndAddAcquire(o, i, value);
          case GET_AND_ADD_RELEASE -> h.getAndAddRelease(o, i, value);
          case GET_AND_BITWISE_OR -> h.getAndBitwiseOr(o, i, value);
          case GET_AND_BITWISE_OR_ACQUIRE -> h.getAndBitwiseOrAcquire(o, i, value);
          case GET_AND_BITWISE_OR_RELEASE -> h.getAndBitwiseOrRelease(o, i, value);
          case GET_AND_BITWISE_AND -> h.getAndBitwiseAnd(o, i, value);
          case GET_AND_BITWISE_AND_ACQUIRE -> h.getAndBitwiseAndAcquire(o, i, value);
          case GET_AND_BITWISE_AND_RELEASE -> h.getAndBitwiseAndRelease(o, i, value);
          case GET_AND_BITWISE_XOR -> h.getAndBitwiseXor(o, i, value);
          case GET_AND_BITWISE_XOR_ACQUIRE -> h.getAndBitwiseXorAcquire(o, i, value);
          case GET_AND_BITWISE_XOR_RELEASE -> h.getAndBitwiseXorRelease(o, i, value);
          default -> throw new AssertionError(mode);
        };
      }
    }
    return "set";
  }
}
