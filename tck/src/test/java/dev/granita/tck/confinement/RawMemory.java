package dev.granita.tck.confinement;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** {@code sun.misc.Unsafe}, by reflection, as a plug-in gets it. */
final class RawMemory {
  private final Class<?> type = Class.forName("sun.misc.Unsafe");
  private final Object unsafe;

  RawMemory() throws ReflectiveOperationException {
    Field instance = type.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    unsafe = instance.get(null);
  }

  long offsetOf(Field field) throws Throwable {
    return (long) call("objectFieldOffset", field);
  }

  Object call(String name, Object... arguments) throws Throwable {
    for (Method method : type.getMethods()) {
      if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
        try {
          return method.invoke(unsafe, arguments);
        } catch (InvocationTargetException e) {
          throw e.getCause();
        }
      }
    }
    throw new NoSuchMethodException(name);
  }
}
