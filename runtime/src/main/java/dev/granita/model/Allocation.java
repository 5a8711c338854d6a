package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes guest objects. With a constant class, each method compiles to a plain host allocation. */
public final class Allocation {
  private Allocation() {}

  /** An instance whose fields have their default values. No constructor runs. */
  public static GuestObject newInstance(Mirror mirror) {
    GuestObject object = (GuestObject) HostMemory.allocate(mirror.instanceType());
    object.guestClass = mirror.guestClass();
    HostMemory.fenceFinalFields();
    if (mirror.finalizerOffset() != 0) {
      Finalization.register(object);
    }
    return object;
  }

  /** As {@link #newInstance(Mirror)}, for a class that is not abstract. */
  public static GuestObject newInstance(InstanceClass type) {
    return newInstance(type.mirror());
  }

  /** Initializes a JDK class, and makes an instance with the given constructor. */
  public static GuestObject construct(
      InstanceClass type, String descriptor, @Nullable Object... parameters) {
    GuestObject object = newInstance(type.initialize());
    @Nullable Object[] arguments = new Object[parameters.length + 1];
    arguments[0] = object;
    System.arraycopy(parameters, 0, arguments, 1, parameters.length);
    type.method("<init>", descriptor).invoke(arguments);
    return object;
  }

  /** An array of the given host component class, whose length is not negative. */
  public static Object newArray(Class<?> component, int length) {
    // Until the host's top tier compiles it, the reflective call is a slow native one.
    if (component == Object.class) {
      return new Object[length];
    } else if (component == byte.class) {
      return new byte[length];
    } else if (component == int.class) {
      return new int[length];
    } else if (component == char.class) {
      return new char[length];
    }
    return Array.newInstance(component, length);
  }

  /** An array of references. */
  public static @Nullable Object[] newArray(GuestClass component, int length) {
    return (Object[]) newArray(component.hostClass(), length);
  }

  /** An array of references with the given elements. */
  public static Object[] arrayOf(GuestClass component, List<?> elements) {
    return elements.toArray((Object[]) newArray(component.hostClass(), elements.size()));
  }

  /** Nested arrays, as {@code multianewarray} makes them. */
  @TruffleBoundary
  public static Object newArrays(ArrayClass type, int[] lengths) {
    Class<?> component = type.hostClass();
    for (int length : lengths) {
      if (length < 0) {
        throw Throw.negativeArraySize(length);
      }
      component = component.getComponentType();
    }
    return Array.newInstance(component, lengths);
  }

  /** The shallow copy that {@code Object.clone} makes of an array or a {@code Cloneable}. */
  public static Object copy(Object original) {
    if (original instanceof GuestObject object) {
      return object.shallowCopy();
    } else if (original instanceof Object[] array) {
      return array.clone();
    }
    int length = Array.getLength(original);
    Object copy = newArray(original.getClass().getComponentType(), length);
    System.arraycopy(original, 0, copy, 0, length);
    return copy;
  }
}
