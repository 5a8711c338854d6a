package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes guest objects. With a constant class, each method compiles to a plain host allocation. */
public final class Allocation {
  private Allocation() {}

  /** An instance whose fields have their default values. No constructor runs. */
  public static GuestObject newInstance(Mirror mirror) {
    GuestObject object = withClass(mirror.allocate(), mirror);
    mirror.meter().record(object, mirror.instanceBytes());
    if (mirror.finalizerOffset() != 0) {
      Finalization.register(object);
    }
    return object;
  }

  /** An instance that neither a meter nor the finalizer hears of, as one from a snapshot. */
  public static GuestObject newUncountedInstance(Mirror mirror) {
    return withClass((GuestObject) HostMemory.allocate(mirror.instanceType()), mirror);
  }

  private static GuestObject withClass(GuestObject object, Mirror mirror) {
    object.guestClass = mirror.guestClass();
    HostMemory.fenceFinalFields();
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
  public static Object newArray(AllocationMeter meter, Class<?> component, int length) {
    if (!meter.isInUse()) {
      return newHostArray(component, length);
    }
    long bytes = AllocationMeter.arrayBytes(component, length);
    meter.admit(bytes);
    Object array = newHostArray(component, length);
    meter.record(array, bytes);
    return array;
  }

  /** As {@link #newArray(AllocationMeter, Class, int)}, but no meter hears of it. */
  public static Object newHostArray(Class<?> component, int length) {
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
    return (Object[]) newArray(meterOf(component), component.hostClass(), length);
  }

  /** What a program's {@code new} makes: it may be {@linkplain ArrayLayout wrapped}. */
  public static Object newProgramArray(GuestClass component, int length) {
    ArrayLayout layout = ArrayLayout.ofNew(component);
    return layout != null
        ? layout.newArray(length)
        : newArray(meterOf(component), component.hostClass(), length);
  }

  /** An array of references with the given elements. */
  public static Object[] arrayOf(GuestClass component, List<?> elements) {
    return elements.toArray(
        (Object[]) newArray(meterOf(component), component.hostClass(), elements.size()));
  }

  /** Nested arrays, as {@code multianewarray} makes them. */
  @TruffleBoundary
  public static Object newArrays(ArrayClass type, int[] lengths) {
    for (int length : lengths) {
      if (length < 0) {
        throw Throw.negativeArraySize(length);
      }
    }
    return newArrays(type.component(), lengths, 0);
  }

  private static Object newArrays(GuestClass component, int[] lengths, int depth) {
    Object array = newProgramArray(component, lengths[depth]);
    if (depth + 1 < lengths.length) {
      Object[] rows = (Object[]) array;
      for (int i = 0; i < rows.length; i++) {
        TruffleSafepoint.poll(null);
        rows[i] = newArrays(((ArrayClass) component).component(), lengths, depth + 1);
      }
    }
    return array;
  }

  /** The shallow copy that {@code Object.clone} makes of an array or a {@code Cloneable}. */
  public static Object copy(AllocationMeter meter, Object original) {
    if (original instanceof GuestObject object) {
      GuestObject copy = object.shallowCopy();
      if (meter.isInUse()) {
        meter.record(copy, instanceBytes(object));
      }
      return copy;
    } else if (ReferenceArrays.isWrapped(original)) {
      return ReferenceArrays.cloneWrapped(original);
    } else if (original instanceof Object[] array && !meter.isInUse()) {
      return array.clone();
    }
    int length = Array.getLength(original);
    Object copy = newArray(meter, original.getClass().getComponentType(), length);
    System.arraycopy(original, 0, copy, 0, length);
    return copy;
  }

  @TruffleBoundary
  private static long instanceBytes(GuestObject object) {
    return object.guestClass().mirror().instanceBytes();
  }

  /** Hands the guest bytes that the host has allocated. */
  public static byte[] adopt(AllocationMeter meter, byte[] bytes) {
    meter.record(bytes, AllocationMeter.arrayBytes(byte.class, bytes.length));
    return bytes;
  }

  private static AllocationMeter meterOf(GuestClass type) {
    return type.loader().linker().allocationMeter();
  }
}
