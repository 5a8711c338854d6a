package dev.granita.natives.lang;

import dev.granita.memory.ByteRange;
import dev.granita.memory.OffHeap;
import dev.granita.memory.Offsets;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.Throw;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Natives("java/lang/Thread")
final class ThreadNatives {

  /** The main thread has 3, which the JDK gives it without asking. */
  private static final long FIRST_THREAD_ID = 4;

  private final Jvm jvm;

  ThreadNatives(Jvm jvm) {
    this.jvm = jvm;
  }

  @Native(leaf = true)
  static GuestObject currentCarrierThread(Carrier carrier) {
    return carrier.platformThread().object();
  }

  @Native(leaf = true)
  void setCurrentThread(Carrier carrier, Object platformThread, GuestObject thread) {
    GuestThread known = GuestThread.of(thread);
    carrier.setThread(known != null ? known : jvm.threads().attachVirtual(thread));
  }

  @Native(leaf = true)
  static GuestObject currentThread(Carrier carrier) {
    return carrier.thread().object();
  }

  @Native(leaf = true)
  static @Nullable Object scopedValueCache(Carrier carrier) {
    return carrier.scopedValueCache;
  }

  @Native(leaf = true)
  static void setScopedValueCache(Carrier carrier, @Nullable Object cache) {
    carrier.scopedValueCache = cache;
  }

  @SuppressWarnings("ReachabilityFenceUsage") // The finally block is the guest's.
  @Native(leaf = true)
  static void ensureMaterializedForStackWalk(@Nullable Object bindings) {
    Reference.reachabilityFence(bindings);
  }

  @SuppressWarnings("ThreadPriorityCheck")
  @Native
  void yield0(Carrier carrier) {
    jvm.threads().system().lend(carrier);
    Thread.yield();
  }

  @Native
  static void sleepNanos0(Carrier carrier, long nanos) {
    if (nanos < 0) {
      throw Throw.illegalArgument("nanosecond timeout value out of range");
    }
    carrier.thread().sleep(nanos);
  }

  @Native
  void start0(GuestObject thread) {
    jvm.threads().start(thread);
  }

  @Native
  boolean holdsLock(Carrier carrier, Object object) {
    return jvm.monitors().holdsLock(carrier, object);
  }

  @Native
  Object[] getThreads() {
    List<GuestObject> objects = new ArrayList<>();
    for (GuestThread thread : jvm.threads().live()) {
      objects.add(thread.object());
    }
    return Allocation.arrayOf(jvm.classes().bootClass("java/lang/Thread"), objects);
  }

  /** The JDK keeps the priority. As on HotSpot for Linux, it has no effect on scheduling. */
  @Native(leaf = true)
  static void setPriority0(Object thread, int priority) {}

  /** The JDK has set the thread's status already. */
  @Native
  static void interrupt0(Object thread) {
    GuestThread started = GuestThread.of(thread);
    if (started != null) {
      started.unpark();
    }
  }

  /** Only Windows has such an event. */
  @Native(leaf = true)
  static void clearInterruptEvent() {}

  /** An embedder's thread keeps its name, as an attached thread does on HotSpot. */
  @Native
  void setNativeName(Carrier carrier, Object thread, String name) {
    if (thread == carrier.thread().object() && jvm.threads().hosts().owns(Thread.currentThread())) {
      Thread.currentThread().setName(name);
    }
  }

  /** The address of a new counter. The JDK asks once, and keeps it. */
  @Native
  long getNextThreadIdOffset() {
    OffHeap offHeap = jvm.offHeap();
    long address = offHeap.allocate(Long.BYTES);
    if (address == 0) {
      throw Throw.of("java/lang/OutOfMemoryError", "no off-heap memory for thread identifiers");
    }
    long[] first = {FIRST_THREAD_ID};
    ByteRange.at(offHeap, null, address, Long.BYTES, true)
        .copyFrom(ByteRange.at(offHeap, first, Offsets.FIRST_ELEMENT, Long.BYTES, false));
    return address;
  }
}
