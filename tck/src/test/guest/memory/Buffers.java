package guest.memory;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** Heap and direct buffers, and memory segments, which all rest on {@code Unsafe}. */
public class Buffers {
  static Object[] exercise(ByteBuffer buffer) {
    buffer
        .put((byte) 1)
        .putShort((short) -2)
        .putInt(3)
        .putLong(1L << 40)
        .putFloat(0.5f)
        .putDouble(-0.25)
        .flip();
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(0, bytes);
    int[] ints = new int[6];
    buffer.asIntBuffer().get(ints);
    return all(
        bytes,
        ints,
        buffer.getLong(7),
        buffer.getDouble(19),
        buffer.mismatch(ByteBuffer.wrap(bytes, 0, 20)),
        outcome(() -> buffer.getInt(26)));
  }

  public static void main(String[] args) {
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
      once("heap " + order, () -> exercise(ByteBuffer.allocate(32).order(order)));
      once("direct " + order, () -> exercise(ByteBuffer.allocateDirect(32).order(order)));
    }
    once(
        "mismatch",
        () ->
            all(
                Arrays.mismatch(new long[] {1, 2, 3}, new long[] {1, 2, 4}),
                Arrays.mismatch("abcdefghijk".toCharArray(), "abcdefghiJk".toCharArray()),
                Arrays.equals(new float[] {Float.NaN, 1, 2}, new float[] {Float.NaN, 1, 2}),
                Arrays.equals(new boolean[9], new boolean[9])));
    once(
        "segment",
        () -> {
          MemorySegment segment;
          Object[] result;
          try (var arena = Arena.ofConfined()) {
            segment = arena.allocate(16, 8).fill((byte) 1);
            segment.set(ValueLayout.JAVA_INT, 4, 7);
            result = all((Object) segment.toArray(ValueLayout.JAVA_LONG));
          }
          return all(result, outcome(() -> segment.get(ValueLayout.JAVA_BYTE, 0)));
        });
  }
}
