package guest.invoke;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.repeat;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Calls that succeed, with each conversion and at each stage of a site's cache. */
public class VarHandleSites {
  static class Cell {
    byte small;
    int count;
    long wide;
    double real;
    Object any;
    Number number;
  }

  static class Lazy {
    static int value = 5;

    static {
      System.out.println("initializing");
    }
  }

  private static final VarHandle SMALL = field("small", byte.class);
  private static final VarHandle COUNT = field("count", int.class);
  private static final VarHandle WIDE = field("wide", long.class);
  private static final VarHandle REAL = field("real", double.class);
  private static final VarHandle ANY = field("any", Object.class);
  private static final VarHandle NUMBER = field("number", Number.class);
  private static final VarHandle EXACT = COUNT.withInvokeExactBehavior();
  private static final VarHandle OBJECTS = MethodHandles.arrayElementVarHandle(Object[].class);
  private static final VarHandle FLOATS =
      MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.BIG_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  static VarHandle field(String name, Class<?> type) {
    try {
      return MethodHandles.lookup().findVarHandle(Cell.class, name, type);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  static Object[] convert() {
    Cell cell = new Cell();
    SMALL.set((Object) cell, Byte.valueOf((byte) -2));
    COUNT.setVolatile(cell, 'a');
    WIDE.setRelease(cell, (Object) Short.valueOf((short) -7));
    REAL.setOpaque(cell, (1L << 53) + 1);
    ANY.set(cell, 100);
    NUMBER.set(cell, (short) 3);
    COUNT.getAndAdd(cell, Character.valueOf('\1'));
    return all(
        (float) SMALL.get(cell),
        (Comparable<?>) COUNT.getAcquire(cell),
        (double) WIDE.getAndAdd(cell, 1),
        REAL.getAndAdd(cell, 0.5f),
        ANY.compareAndSet(cell, 100, 1000),
        ANY.compareAndSet(cell, 1000, 1),
        (long) ANY.get(cell),
        (int) NUMBER.get(cell),
        (Short) NUMBER.get(cell),
        (int) EXACT.compareAndExchange(cell, 98, 1));
  }

  static Object[] index(ByteBuffer buffer) {
    String[] texts = {"a", "b"};
    byte[] bytes = new byte[5];
    FLOATS.set(bytes, (byte) 1, 3);
    LONGS.setVolatile(buffer, 8, 255L);
    return all(
        (String) OBJECTS.getAndSet(texts, Integer.valueOf(1), null),
        texts,
        bytes,
        (long) LONGS.getAndAdd(buffer, 8, 1L),
        buffer.getLong(8));
  }

  static double read(VarHandle handle, Cell cell) {
    return (double) handle.get(cell);
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    repeat("conversions", VarHandleSites::convert);
    ByteBuffer buffer = ByteBuffer.allocateDirect(16);
    repeat("indices", () -> index(buffer));

    VarHandle lazy = MethodHandles.lookup().findStaticVarHandle(Lazy.class, "value", int.class);
    System.out.println("found");
    repeat("lazy", () -> (int) lazy.getAndBitwiseOr(1));

    Cell cell = new Cell();
    cell.small = 1;
    cell.count = 2;
    cell.wide = 3;
    cell.real = 4;
    cell.any = 5;
    cell.number = 6f;
    repeat("one handle", () -> read(COUNT, cell));
    repeat("one shape", () -> read(field("count", int.class), cell));
    for (VarHandle handle : new VarHandle[] {SMALL, WIDE, REAL, ANY, NUMBER, COUNT}) {
      once("many shapes", () -> read(handle, cell));
    }
    repeat("all at once", () -> all(read(NUMBER, cell), read(SMALL, cell), read(ANY, cell)));
  }
}
