package guest.memory;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import java.io.IOException;
import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** {@code sun.misc.Unsafe}, used as libraries use it. Offsets are never printed. */
@SuppressWarnings("removal")
public class UnsafeAccess {
  static class Cell {
    static long shared = 5;
    boolean z;
    byte b;
    char c;
    short s;
    int i = 1;
    long j;
    float f;
    double d;
    Object reference;
  }

  static class Heir extends Cell {
    int own;
  }

  private static final Unsafe UNSAFE;
  private static final long INT_OFFSET;

  static {
    try {
      Field field = Unsafe.class.getDeclaredField("theUnsafe");
      field.setAccessible(true);
      UNSAFE = (Unsafe) field.get(null);
      INT_OFFSET = offsetOf("i");
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  static long offsetOf(String name) throws NoSuchFieldException {
    return UNSAFE.objectFieldOffset(Cell.class.getDeclaredField(name));
  }

  static Object[] fields(Cell cell) throws NoSuchFieldException {
    UNSAFE.putBoolean(cell, offsetOf("z"), true);
    UNSAFE.putByte(cell, offsetOf("b"), (byte) -2);
    UNSAFE.putCharVolatile(cell, offsetOf("c"), 'c');
    UNSAFE.putShort(cell, offsetOf("s"), (short) -3);
    UNSAFE.putOrderedLong(cell, offsetOf("j"), 1L << 40);
    UNSAFE.putFloat(cell, offsetOf("f"), 0.5f);
    UNSAFE.putDoubleVolatile(cell, offsetOf("d"), -0.25);
    return all(
        cell.z,
        UNSAFE.getByte(cell, offsetOf("b")),
        cell.c,
        cell.s,
        cell.i,
        UNSAFE.getAndAddLong(cell, offsetOf("j"), 1),
        cell.j,
        cell.f,
        UNSAFE.getDouble(cell, offsetOf("d")),
        UNSAFE.compareAndSwapObject(cell, offsetOf("reference"), null, "set"),
        cell.reference);
  }

  static Object[] offHeap() {
    long address = UNSAFE.allocateMemory(16);
    UNSAFE.setMemory(address, 16, (byte) 1);
    UNSAFE.putShort(address + 3, (short) -2);
    address = UNSAFE.reallocateMemory(address, 4096);
    UNSAFE.copyMemory(new int[] {7, 8}, Unsafe.ARRAY_INT_BASE_OFFSET, null, address + 16, 8);
    byte[] copy = new byte[6];
    UNSAFE.copyMemory(null, address, copy, Unsafe.ARRAY_BYTE_BASE_OFFSET, 6);
    Object[] result =
        all(
            copy,
            UNSAFE.getLong(address + 16),
            UNSAFE.compareAndSwapInt(null, address + 20, 8, 9),
            UNSAFE.getInt(address + 20),
            address % 8);
    UNSAFE.freeMemory(address);
    return result;
  }

  public static void main(String[] args) {
    once("fields", () -> fields(new Heir()));
    repeat(
        "atomics",
        () -> {
          Cell cell = new Cell();
          return all(
              UNSAFE.compareAndSwapInt(cell, INT_OFFSET, 0, 2),
              UNSAFE.compareAndSwapInt(cell, INT_OFFSET, 1, 3),
              UNSAFE.getAndSetInt(cell, INT_OFFSET, 4),
              cell.i);
        });
    once(
        "static",
        () -> {
          Field field = Cell.class.getDeclaredField("shared");
          return all(
              UNSAFE.getAndAddLong(
                  UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field), 2),
              Cell.shared);
        });
    repeat(
        "wide access to bytes",
        () -> {
          byte[] bytes = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
          UNSAFE.putInt(bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET + 3L, -2);
          return all(bytes, UNSAFE.getLong(bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET + 1L));
        });
    once(
        "narrow access to longs",
        () ->
            UNSAFE.getShort(new long[] {0x0102030405060708L}, Unsafe.ARRAY_LONG_BASE_OFFSET + 2L));
    once(
        "object elements",
        () -> {
          String[] array = {"a", "b"};
          long second =
              UNSAFE.arrayBaseOffset(String[].class) + UNSAFE.arrayIndexScale(String[].class);
          return all(UNSAFE.getAndSetObject(array, second, "c"), array);
        });
    once("off the heap", UnsafeAccess::offHeap);
    once("no constructor runs", () -> ((Cell) UNSAFE.allocateInstance(Heir.class)).i);
    once("abstract", () -> UNSAFE.allocateInstance(Number.class));
    attempt("checked exception", () -> UNSAFE.throwException(new IOException("undeclared")));
  }
}
