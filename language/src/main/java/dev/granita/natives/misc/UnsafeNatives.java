package dev.granita.natives.misc;

import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.PeeredObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.lang.invoke.VarHandle;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What {@code Unsafe} does with classes and threads. Its accesses are intrinsic nodes. */
@Natives("jdk/internal/misc/Unsafe")
final class UnsafeNatives {
  private final Jvm jvm;

  UnsafeNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native
  boolean shouldBeInitialized0(Object unsafe, GuestClass type) {
    return type instanceof InstanceClass defined && !defined.initialization().isComplete();
  }

  @Native
  void ensureClassInitialized0(Object unsafe, GuestClass type) {
    if (type instanceof InstanceClass defined) {
      defined.initialization().ensureOrFreeze();
    }
  }

  @Native
  GuestClass defineClass0(
      Object unsafe,
      @Nullable String name,
      byte[] bytes,
      int offset,
      int length,
      @Nullable GuestObject loader,
      @Nullable GuestObject protectionDomain) {
    if (offset < 0 || length < 0 || length > bytes.length - offset) {
      throw Throw.of(
          "java/lang/ArrayIndexOutOfBoundsException",
          "Array region "
              + offset
              + ".."
              + ((long) offset + length)
              + " out of bounds for length "
              + bytes.length);
    }
    Classes classes = jvm.classes();
    return classes
        .definer()
        .define(
            classes.loaderOf(loader),
            name == null ? null : name.replace('.', '/'),
            Arrays.copyOfRange(bytes, offset, offset + length),
            protectionDomain);
  }

  @Native
  void throwException(Object unsafe, GuestObject throwable) {
    throw new GuestException(throwable);
  }

  /** An absolute time is in milliseconds since the epoch; any other is in nanoseconds, or 0. */
  @Native
  void park(Carrier carrier, Object unsafe, boolean isAbsolute, long time) {
    long nanos;
    if (isAbsolute) {
      nanos =
          TimeUnit.MILLISECONDS.toNanos(
              Math.max(Math.max(time, 0) - System.currentTimeMillis(), 0));
    } else {
      nanos = time == 0 ? GuestThread.FOREVER : Math.max(time, 0);
    }
    carrier.platformThread().park(nanos);
  }

  @Native
  void unpark(Object unsafe, @Nullable Object thread) {
    if (thread instanceof PeeredObject
        && PeeredObject.peerOf(thread) instanceof GuestThread started) {
      started.unpark();
    }
  }

  /** The host's API has only the first of the three averages. */
  @Native
  int getLoadAverage0(Object unsafe, double[] averages, int wanted) {
    double lastMinute = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    if (lastMinute < 0) {
      return -1;
    } else if (wanted <= 0 || averages.length == 0) {
      return 0;
    }
    averages[0] = lastMinute;
    return 1;
  }

  @Native(leaf = true)
  static void fullFence(Object unsafe) {
    VarHandle.fullFence();
  }

  @Native(leaf = true)
  static void loadFence(Object unsafe) {
    VarHandle.acquireFence();
  }

  @Native(leaf = true)
  static void storeFence(Object unsafe) {
    VarHandle.releaseFence();
  }

  @Native(leaf = true)
  static void storeStoreFence(Object unsafe) {
    VarHandle.storeStoreFence();
  }
}
