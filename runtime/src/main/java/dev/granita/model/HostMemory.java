package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives;
import dev.granita.classfile.Kind;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sun.misc.Unsafe;

/**
 * The only user of the host's {@code Unsafe}. Nothing here is checked: a caller has proved that
 * {@code base} has a variable of the right kind at {@code offset}. An {@code ordered} access is a
 * volatile one.
 */
@SuppressWarnings({"removal", "deprecation", "SunApi"})
public final class HostMemory {
  private static final Unsafe UNSAFE = findUnsafe();

  /** Whether the processor shows each thread's stores to all others in program order. */
  private static final boolean KEEPS_STORE_ORDER =
      Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

  private HostMemory() {}

  /**
   * Orders the stores that built an object before any store that publishes it: JLS 17.5.1. Graal
   * never reorders stores, and a fence would stop it from moving loads, so compiled code has one
   * only if the processor needs it.
   */
  public static void fenceFinalFields() {
    if (CompilerDirectives.inInterpreter() || !KEEPS_STORE_ORDER) {
      VarHandle.storeStoreFence();
    }
  }

  private static Unsafe findUnsafe() {
    try {
      Field field = Unsafe.class.getDeclaredField("theUnsafe");
      field.setAccessible(true);
      return (Unsafe) field.get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the host has no sun.misc.Unsafe", e);
    }
  }

  public static long offsetOf(Class<?> type, String fieldName) {
    try {
      return offsetOf(type.getDeclaredField(fieldName));
    } catch (NoSuchFieldException e) {
      throw new LinkageError(fieldName, e);
    }
  }

  static long offsetOf(Field field) {
    return UNSAFE.objectFieldOffset(field);
  }

  public static int arrayBaseOffset(Class<?> arrayClass) {
    return UNSAFE.arrayBaseOffset(arrayClass);
  }

  public static int arrayIndexScale(Class<?> arrayClass) {
    return UNSAFE.arrayIndexScale(arrayClass);
  }

  static Object allocate(Class<?> type) {
    try {
      return UNSAFE.allocateInstance(type);
    } catch (InstantiationException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  /** Reads an int, or a smaller integer of the given kind. */
  public static int getInt(Kind kind, @Nullable Object base, long offset, boolean ordered) {
    if (kind == Kind.INT) {
      return ordered ? UNSAFE.getIntVolatile(base, offset) : UNSAFE.getInt(base, offset);
    } else if (kind == Kind.CHAR) {
      return ordered ? UNSAFE.getCharVolatile(base, offset) : UNSAFE.getChar(base, offset);
    } else if (kind == Kind.SHORT) {
      return ordered ? UNSAFE.getShortVolatile(base, offset) : UNSAFE.getShort(base, offset);
    }
    return ordered ? UNSAFE.getByteVolatile(base, offset) : UNSAFE.getByte(base, offset);
  }

  /** Writes an int, or narrows it to a smaller integer of the given kind. */
  public static void putInt(
      Kind kind, @Nullable Object base, long offset, boolean ordered, int value) {
    if (kind == Kind.INT) {
      if (ordered) {
        UNSAFE.putIntVolatile(base, offset, value);
      } else {
        UNSAFE.putInt(base, offset, value);
      }
    } else if (kind == Kind.CHAR) {
      if (ordered) {
        UNSAFE.putCharVolatile(base, offset, (char) value);
      } else {
        UNSAFE.putChar(base, offset, (char) value);
      }
    } else if (kind == Kind.SHORT) {
      if (ordered) {
        UNSAFE.putShortVolatile(base, offset, (short) value);
      } else {
        UNSAFE.putShort(base, offset, (short) value);
      }
    } else if (ordered) {
      UNSAFE.putByteVolatile(base, offset, (byte) kind.narrow(value));
    } else {
      UNSAFE.putByte(base, offset, (byte) kind.narrow(value));
    }
  }

  /** Writes an int after all earlier accesses. Later reads may still overtake it. */
  public static void releaseInt(@Nullable Object base, long offset, int value) {
    UNSAFE.putOrderedInt(base, offset, value);
  }

  public static long getLong(@Nullable Object base, long offset, boolean ordered) {
    return ordered ? UNSAFE.getLongVolatile(base, offset) : UNSAFE.getLong(base, offset);
  }

  public static void putLong(@Nullable Object base, long offset, boolean ordered, long value) {
    if (ordered) {
      UNSAFE.putLongVolatile(base, offset, value);
    } else {
      UNSAFE.putLong(base, offset, value);
    }
  }

  public static float getFloat(@Nullable Object base, long offset, boolean ordered) {
    return ordered ? UNSAFE.getFloatVolatile(base, offset) : UNSAFE.getFloat(base, offset);
  }

  public static void putFloat(@Nullable Object base, long offset, boolean ordered, float value) {
    if (ordered) {
      UNSAFE.putFloatVolatile(base, offset, value);
    } else {
      UNSAFE.putFloat(base, offset, value);
    }
  }

  public static double getDouble(@Nullable Object base, long offset, boolean ordered) {
    return ordered ? UNSAFE.getDoubleVolatile(base, offset) : UNSAFE.getDouble(base, offset);
  }

  public static void putDouble(@Nullable Object base, long offset, boolean ordered, double value) {
    if (ordered) {
      UNSAFE.putDoubleVolatile(base, offset, value);
    } else {
      UNSAFE.putDouble(base, offset, value);
    }
  }

  public static @Nullable Object getObject(@Nullable Object base, long offset, boolean ordered) {
    return ordered ? UNSAFE.getObjectVolatile(base, offset) : UNSAFE.getObject(base, offset);
  }

  public static void putObject(
      @Nullable Object base, long offset, boolean ordered, @Nullable Object value) {
    if (ordered) {
      UNSAFE.putObjectVolatile(base, offset, value);
    } else {
      UNSAFE.putObject(base, offset, value);
    }
  }

  public static boolean compareAndSetInt(
      @Nullable Object base, long offset, int expected, int value) {
    return UNSAFE.compareAndSwapInt(base, offset, expected, value);
  }

  public static boolean compareAndSetLong(
      @Nullable Object base, long offset, long expected, long value) {
    return UNSAFE.compareAndSwapLong(base, offset, expected, value);
  }

  public static boolean compareAndSetObject(
      Object base, long offset, @Nullable Object expected, @Nullable Object value) {
    return UNSAFE.compareAndSwapObject(base, offset, expected, value);
  }

  public static int getAndAddInt(@Nullable Object base, long offset, int delta) {
    return UNSAFE.getAndAddInt(base, offset, delta);
  }

  public static long getAndAddLong(@Nullable Object base, long offset, long delta) {
    return UNSAFE.getAndAddLong(base, offset, delta);
  }

  public static @Nullable Object getAndSetObject(Object base, long offset, @Nullable Object value) {
    return UNSAFE.getAndSetObject(base, offset, value);
  }

  public static void fill(@Nullable Object base, long offset, long bytes, byte value) {
    UNSAFE.setMemory(base, offset, bytes, value);
  }

  /** Copies between primitive arrays or native memory. The ranges may overlap. */
  public static void copy(
      @Nullable Object from, long fromOffset, @Nullable Object to, long toOffset, long bytes) {
    UNSAFE.copyMemory(from, fromOffset, to, toOffset, bytes);
  }
}
