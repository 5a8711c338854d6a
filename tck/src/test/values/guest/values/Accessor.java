package guest.values;

import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;

/**
 * Has a call site for each access mode that a value can have, and two that it cannot. {@link Modes}
 * loads a copy for each variable.
 */
final class Accessor implements Modes.Caller {
  /** An index below 0 stands for a field, and no base for a static one. */
  @Override
  public Object call(
      VarHandle handle, AccessMode mode, Object base, int index, Object expected, Object value) {
    if (base == null) {
      return onStatic(handle, mode, expected, value);
    }
    return index < 0
        ? onField(handle, mode, base, expected, value)
        : onElement(handle, mode, base, index, expected, value);
  }

  private static Object onStatic(VarHandle handle, AccessMode mode, Object expected, Object value) {
    switch (mode) {
      case SET -> handle.set(value);
      case SET_VOLATILE -> handle.setVolatile(value);
      case SET_RELEASE -> handle.setRelease(value);
      case SET_OPAQUE -> handle.setOpaque(value);
      default -> {
        return switch (mode) {
          case GET -> handle.get();
          case GET_VOLATILE -> handle.getVolatile();
          case GET_ACQUIRE -> handle.getAcquire();
          case GET_OPAQUE -> handle.getOpaque();
          case COMPARE_AND_SET -> handle.compareAndSet(expected, value);
          case WEAK_COMPARE_AND_SET_PLAIN -> handle.weakCompareAndSetPlain(expected, value);
          case WEAK_COMPARE_AND_SET -> handle.weakCompareAndSet(expected, value);
          case WEAK_COMPARE_AND_SET_ACQUIRE -> handle.weakCompareAndSetAcquire(expected, value);
          case WEAK_COMPARE_AND_SET_RELEASE -> handle.weakCompareAndSetRelease(expected, value);
          case COMPARE_AND_EXCHANGE -> handle.compareAndExchange(expected, value);
          case COMPARE_AND_EXCHANGE_ACQUIRE -> handle.compareAndExchangeAcquire(expected, value);
          case COMPARE_AND_EXCHANGE_RELEASE -> handle.compareAndExchangeRelease(expected, value);
          case GET_AND_SET -> handle.getAndSet(value);
          case GET_AND_SET_ACQUIRE -> handle.getAndSetAcquire(value);
          case GET_AND_SET_RELEASE -> handle.getAndSetRelease(value);
          case GET_AND_ADD -> handle.getAndAdd(value);
          default -> handle.getAndBitwiseOr(value);
        };
      }
    }
    return null;
  }

  private static Object onField(
      VarHandle handle, AccessMode mode, Object base, Object expected, Object value) {
    switch (mode) {
      case SET -> handle.set(base, value);
      case SET_VOLATILE -> handle.setVolatile(base, value);
      case SET_RELEASE -> handle.setRelease(base, value);
      case SET_OPAQUE -> handle.setOpaque(base, value);
      default -> {
        return switch (mode) {
          case GET -> handle.get(base);
          case GET_VOLATILE -> handle.getVolatile(base);
          case GET_ACQUIRE -> handle.getAcquire(base);
          case GET_OPAQUE -> handle.getOpaque(base);
          case COMPARE_AND_SET -> handle.compareAndSet(base, expected, value);
          case WEAK_COMPARE_AND_SET_PLAIN -> handle.weakCompareAndSetPlain(base, expected, value);
          case WEAK_COMPARE_AND_SET -> handle.weakCompareAndSet(base, expected, value);
          case WEAK_COMPARE_AND_SET_ACQUIRE ->
              handle.weakCompareAndSetAcquire(base, expected, value);
          case WEAK_COMPARE_AND_SET_RELEASE ->
              handle.weakCompareAndSetRelease(base, expected, value);
          case COMPARE_AND_EXCHANGE -> handle.compareAndExchange(base, expected, value);
          case COMPARE_AND_EXCHANGE_ACQUIRE ->
              handle.compareAndExchangeAcquire(base, expected, value);
          case COMPARE_AND_EXCHANGE_RELEASE ->
              handle.compareAndExchangeRelease(base, expected, value);
          case GET_AND_SET -> handle.getAndSet(base, value);
          case GET_AND_SET_ACQUIRE -> handle.getAndSetAcquire(base, value);
          case GET_AND_SET_RELEASE -> handle.getAndSetRelease(base, value);
          case GET_AND_ADD -> handle.getAndAdd(base, value);
          default -> handle.getAndBitwiseOr(base, value);
        };
      }
    }
    return null;
  }

  private static Object onElement(
      VarHandle handle, AccessMode mode, Object base, int index, Object expected, Object value) {
    switch (mode) {
      case SET -> handle.set(base, index, value);
      case SET_VOLATILE -> handle.setVolatile(base, index, value);
      case SET_RELEASE -> handle.setRelease(base, index, value);
      case SET_OPAQUE -> handle.setOpaque(base, index, value);
      default -> {
        return switch (mode) {
          case GET -> handle.get(base, index);
          case GET_VOLATILE -> handle.getVolatile(base, index);
          case GET_ACQUIRE -> handle.getAcquire(base, index);
          case GET_OPAQUE -> handle.getOpaque(base, index);
          case COMPARE_AND_SET -> handle.compareAndSet(base, index, expected, value);
          case WEAK_COMPARE_AND_SET_PLAIN ->
              handle.weakCompareAndSetPlain(base, index, expected, value);
          case WEAK_COMPARE_AND_SET -> handle.weakCompareAndSet(base, index, expected, value);
          case WEAK_COMPARE_AND_SET_ACQUIRE ->
              handle.weakCompareAndSetAcquire(base, index, expected, value);
          case WEAK_COMPARE_AND_SET_RELEASE ->
              handle.weakCompareAndSetRelease(base, index, expected, value);
          case COMPARE_AND_EXCHANGE -> handle.compareAndExchange(base, index, expected, value);
          case COMPARE_AND_EXCHANGE_ACQUIRE ->
              handle.compareAndExchangeAcquire(base, index, expected, value);
          case COMPARE_AND_EXCHANGE_RELEASE ->
              handle.compareAndExchangeRelease(base, index, expected, value);
          case GET_AND_SET -> handle.getAndSet(base, index, value);
          case GET_AND_SET_ACQUIRE -> handle.getAndSetAcquire(base, index, value);
          case GET_AND_SET_RELEASE -> handle.getAndSetRelease(base, index, value);
          case GET_AND_ADD -> handle.getAndAdd(base, index, value);
          default -> handle.getAndBitwiseOr(base, index, value);
        };
      }
    }
    return null;
  }
}
