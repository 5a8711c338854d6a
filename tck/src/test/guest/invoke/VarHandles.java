package guest.invoke;

import static guest.support.Cases.all;
import static guest.support.Cases.attempt;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;

import guest.support.Tables;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** VarHandles on fields, arrays and views, in plain and atomic modes. */
public class VarHandles {
  static class Cell {
    static long shared;
    final int fixed = 1;
    boolean z;
    byte b;
    char c;
    short s;
    int i;
    long j;
    float f;
    double d;
    String text;
  }

  static class Broken {
    static int value = Integer.parseInt("none");
  }

  private static final VarHandle INT = field("i", int.class);
  private static final VarHandle TEXT = field("text", String.class);
  private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final VarHandle OBJECTS = MethodHandles.arrayElementVarHandle(Object[].class);
  private static final VarHandle BIG_INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

  static VarHandle field(String name, Class<?> type) {
    try {
      return MethodHandles.lookup().findVarHandle(Cell.class, name, type);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  /** One set of call sites for handles of all types. */
  static Object[] everyMode(VarHandle handle, Cell cell, Object one, Object two) {
    handle.setRelease(cell, one);
    return all(
        handle.getAcquire(cell),
        handle.compareAndSet(cell, two, one),
        handle.compareAndSet(cell, one, two),
        handle.compareAndExchange(cell, one, one),
        handle.getAndSet(cell, one),
        outcome(() -> handle.getAndAdd(cell, two)),
        outcome(() -> handle.getAndBitwiseXor(cell, one)),
        handle.getVolatile(cell));
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Tables.each(
        "exact",
        Arrays.asList(new Cell(), null),
        cell -> {
          INT.setVolatile(cell, 1);
          TEXT.setOpaque(cell, "a");
          return all(
              (boolean) INT.compareAndSet(cell, 1, 2),
              (int) INT.getAndAdd(cell, 3),
              (int) INT.get(cell),
              (String) TEXT.compareAndExchange(cell, "a", "b"),
              cell.text);
        });
    Tables.each(
        "elements",
        List.of(0, 1, 2, -1),
        index -> {
          long[] array = {1, 2};
          return all((long) LONGS.getAndBitwiseOr(array, (int) index, 8L), array);
        });
    Tables.each(
        "store check",
        List.of("text", 1),
        value ->
            attempt(() -> OBJECTS.setVolatile((Object[]) new String[1], 0, (Object) value))
                .replaceAll("\\(.*", ""));
    Tables.each(
        "view",
        List.of(0, 1, 2, -1),
        index -> {
          byte[] bytes = {1, 2, 3, 4, 5};
          BIG_INTS.set(bytes, (int) index, (int) BIG_INTS.get(bytes, 0) + 0x80);
          return bytes;
        });

    Cell cell = new Cell();
    Object[][] samples = {
      {"z", true, false},
      {"b", (byte) -1, (byte) 2},
      {"c", 'a', '\u8001'},
      {"s", (short) -3, (short) 4},
      {"i", 5, -6},
      {"j", 7L, 1L << 40},
      {"f", 0f, -0f},
      {"d", Double.NaN, 8d},
      {"text", "one", null}
    };
    for (Object[] sample : samples) {
      String name = (String) sample[0];
      VarHandle handle =
          MethodHandles.lookup().unreflectVarHandle(Cell.class.getDeclaredField(name));
      once(name, () -> everyMode(handle, cell, sample[1], sample[2]));
    }
    once(
        "neighbours are intact",
        () -> all(cell.z, cell.b, (int) cell.c, cell.s, cell.i, cell.j, cell.f, cell.d));
    VarHandle shared = MethodHandles.lookup().findStaticVarHandle(Cell.class, "shared", long.class);
    once("static", () -> all(shared.getAndAdd(5), shared.compareAndSet(5L, 6L), Cell.shared));
    once("widened", () -> (double) INT.get(cell));
    VarHandle broken = MethodHandles.lookup().findStaticVarHandle(Broken.class, "value", int.class);
    once("failing initializer", () -> (int) broken.get());
    once("failed initializer", () -> outcome(() -> (int) broken.get()).replaceAll("\\(.*", ""));
    Tables.each(
        "result conversions",
        Arrays.asList(1, null, "text", 2L, 'c'),
        value -> {
          Object[] array = {value};
          return all(
              outcome(() -> (int) OBJECTS.get(array, 0)),
              outcome(() -> (Number) OBJECTS.getAndSet(array, 0, "replaced")),
              array);
        });
    once("wrong arity", () -> outcome(() -> INT.get()).replaceAll("\\(.*", ""));
    once("wrong holder", () -> INT.get((Object) "text"));
    attempt("wrong value", () -> TEXT.set(cell, (Object) 1));
    once("exact behaviour", () -> (long) INT.withInvokeExactBehavior().get(cell));
    attempt("final", () -> field("fixed", int.class).set(cell, 2));
    once("as a method handle", () -> INT.toMethodHandle(VarHandle.AccessMode.GET).invoke(cell));
    once("adapted", () -> MethodHandles.insertCoordinates(LONGS, 0, new long[] {3, 4}).get(1));
    VarHandle buffer = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    ByteBuffer direct = ByteBuffer.allocateDirect(16);
    once("direct buffer", () -> all(buffer.compareAndSet(direct, 8, 0L, 258L), direct.get(9)));
  }
}
