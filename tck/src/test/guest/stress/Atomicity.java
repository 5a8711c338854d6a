package guest.stress;

import static guest.support.Cases.all;

import guest.support.Race;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** No atomic update is lost or torn, and none disturbs its neighbours in a word. */
public class Atomicity {
  private static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);
  private static final VarHandle SHORTS = MethodHandles.arrayElementVarHandle(short[].class);
  private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final VarHandle DOUBLES = MethodHandles.arrayElementVarHandle(double[].class);

  public static void main(String[] args) throws InterruptedException {
    new Race<byte[]>(
            "adding to a byte, beside a plain write",
            () -> new byte[2],
            bytes -> BYTES.getAndAdd(bytes, 0, (byte) 1),
            bytes -> {
              bytes[1] = 7;
              BYTES.getAndAdd(bytes, 0, (byte) 2);
            })
        .expect(bytes -> bytes, "[3, 7]");
    new Race<short[]>(
            "setting neighbouring shorts",
            () -> new short[2],
            shorts -> SHORTS.compareAndSet(shorts, 0, (short) 0, (short) -1),
            shorts -> SHORTS.compareAndSet(shorts, 1, (short) 0, (short) -2))
        .expect(shorts -> shorts, "[-1, -2]");
    new Race<long[]>(
            "one winner for a long",
            () -> new long[3],
            longs -> longs[1] = (long) LONGS.compareAndExchange(longs, 0, 0L, -1L),
            longs -> longs[2] = (long) LONGS.compareAndExchange(longs, 0, 0L, 1L))
        .expect(longs -> longs, "[-1, 0, -1]", "[1, 1, 0]");
    new Race<long[]>(
            "adding across the halves of a long",
            () -> new long[] {0xffff_ffffL},
            longs -> LONGS.getAndAdd(longs, 0, 1L),
            longs -> LONGS.getAndAdd(longs, 0, 1L << 32))
        .expect(longs -> all(longs[0] >>> 32, (int) longs[0]), "[2, 0]");
    new Race<double[]>(
            "adding to a double",
            () -> new double[1],
            doubles -> DOUBLES.getAndAdd(doubles, 0, 0.5),
            doubles -> DOUBLES.getAndAdd(doubles, 0, 1.0))
        .expect(doubles -> doubles, "[1.5]");
  }
}
