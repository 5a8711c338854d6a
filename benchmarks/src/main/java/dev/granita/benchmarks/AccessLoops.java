package dev.granita.benchmarks;

import static java.lang.invoke.MethodHandles.arrayElementVarHandle;
import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static java.lang.invoke.MethodHandles.byteBufferViewVarHandle;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/** The guest program of {@link VarHandleBenchmark}. Its variables are static, so they escape. */
public final class AccessLoops {
  static final int OPERATIONS = 1_000_000;

  private static final VarHandle INTS = arrayElementVarHandle(int[].class);
  private static final VarHandle IN_ARRAY = byteArrayViewVarHandle(long[].class, BIG_ENDIAN);
  private static final VarHandle IN_BUFFER = byteBufferViewVarHandle(long[].class, BIG_ENDIAN);
  private static final int[] ints = new int[1];
  private static final byte[] bytes = new byte[1024];
  private static final ByteBuffer buffer = ByteBuffer.allocateDirect(1024);

  /** The JDK builds this one on a VarHandle, and the next on {@code Unsafe}. */
  private static final AtomicLongArray elements = new AtomicLongArray(1);

  private static final AtomicLong field = new AtomicLong();

  private AccessLoops() {}

  public static void main(String[] args) throws IOException {
    while (System.in.read() >= 0) {
      System.out.println(run(args[0]));
    }
  }

  static long run(String loop) {
    return switch (loop) {
      case "compareAndSet" -> compareAndSet();
      case "acquireRelease" -> acquireRelease();
      case "arrayView" -> arrayView();
      case "bufferView" -> bufferView();
      case "oneShape" -> readThrough(views(long[].class));
      case "manyShapes" ->
          readThrough(views(long[].class, int[].class, char[].class, short[].class));
      case "unsafeCompareAndSet" -> unsafeCompareAndSet();
      case "unsafeGetPut" -> unsafeGetPut();
      default -> throw new IllegalArgumentException(loop);
    };
  }

  private static long compareAndSet() {
    elements.set(0, 0);
    for (long i = 0; i < OPERATIONS; i++) {
      elements.compareAndSet(0, i, i + 1);
    }
    return elements.get(0);
  }

  private static long acquireRelease() {
    for (int i = 0; i < OPERATIONS; i++) {
      INTS.setRelease(ints, 0, (int) INTS.getAcquire(ints, 0) + 1);
    }
    return ints[0];
  }

  private static long arrayView() {
    for (int i = 0; i < OPERATIONS; i++) {
      int offset = (i & 127) * Long.BYTES;
      IN_ARRAY.set(bytes, offset, (long) IN_ARRAY.get(bytes, offset) + 1);
    }
    return bytes[7];
  }

  private static long bufferView() {
    for (int i = 0; i < OPERATIONS; i++) {
      int offset = (i & 127) * Long.BYTES;
      IN_BUFFER.set(buffer, offset, (long) IN_BUFFER.get(buffer, offset) + 1);
    }
    return buffer.get(7);
  }

  /** Eight new handles: of the given types in turn, and first in one byte order, then the other. */
  private static VarHandle[] views(Class<?>... types) {
    VarHandle[] handles = new VarHandle[8];
    for (int i = 0; i < handles.length; i++) {
      boolean isLate = types.length > 1 && i >= types.length;
      handles[i] =
          byteArrayViewVarHandle(types[i % types.length], isLate ? LITTLE_ENDIAN : BIG_ENDIAN);
    }
    return handles;
  }

  private static long readThrough(VarHandle[] handles) {
    long sum = 0;
    for (int i = 0; i < OPERATIONS; i++) {
      sum += (long) handles[i & 7].get(bytes, i & 127);
    }
    return sum;
  }

  private static long unsafeCompareAndSet() {
    field.set(0);
    for (long i = 0; i < OPERATIONS; i++) {
      field.compareAndSet(i, i + 1);
    }
    return field.get();
  }

  private static long unsafeGetPut() {
    for (int i = 0; i < OPERATIONS; i++) {
      field.setRelease(field.getAcquire() + 1);
    }
    return field.get();
  }
}
