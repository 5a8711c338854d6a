package dev.granita.natives.misc;

import dev.granita.model.InstanceClass;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.vm.Jvm;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** The JDK's performance counters. No other process reads them, so they live on the heap. */
@Natives("jdk/internal/perf/Perf")
final class PerfNatives {

  private final Jvm jvm;
  private final long startNanos = System.nanoTime();

  PerfNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native
  Object createLong(Object perf, Object name, int variability, int units, long value) {
    return wrap(
        ByteBuffer.allocate(Long.BYTES).order(ByteOrder.nativeOrder()).putLong(value).array());
  }

  @Native
  Object createByteArray(
      Object perf, Object name, int variability, int units, byte[] value, int maxLength) {
    if (maxLength < 0) {
      throw Throw.illegalArgument(null);
    }
    return wrap(Arrays.copyOf(value, maxLength));
  }

  @Native
  long highResCounter(Object perf) {
    return System.nanoTime() - startNanos;
  }

  @Native
  long highResFrequency(Object perf) {
    return TimeUnit.SECONDS.toNanos(1);
  }

  private Object wrap(byte[] contents) {
    InstanceClass buffers = jvm.classes().bootClass("java/nio/ByteBuffer").initialize();
    return Objects.requireNonNull(
        buffers.method("wrap", "([B)Ljava/nio/ByteBuffer;").invoke((Object) contents));
  }
}
