package dev.granita.limit;

import com.oracle.truffle.api.TruffleLanguage.Env;
import dev.granita.memory.Quota;
import dev.granita.model.AllocationMeter;
import dev.granita.model.Execution;
import dev.granita.thread.Carrier;
import dev.granita.thread.SystemThreads;
import java.lang.ref.PhantomReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Holds a context to {@code granita.MaxHeap}. It keeps phantom references to every large object and
 * to a sample of the small ones, so the host's collector decides what is garbage, wherever the
 * references to the rest are. Only when the count passes the limit does it ask for a collection.
 */
public final class HeapLimit implements AllocationMeter.Budget, Quota {
  /** The count of small objects is then right to about 2% of the limit. */
  private static final int SAMPLES = 2048;

  private final long limit;
  private final Env env;
  private final SystemThreads system;
  private final List<Sample> samples = new ArrayList<>();
  private final Set<Softly> softReferences = Collections.newSetFromMap(new WeakHashMap<>());
  private long usedBytes;
  private int nextSweep = SAMPLES;

  /** What may be used before the next collection. It leaves a full heap room for its handlers. */
  private volatile long threshold;

  private static final class Sample extends PhantomReference<Object> {
    final long bytes;

    Sample(Object owner, long bytes) {
      super(owner, null);
      this.bytes = bytes;
    }
  }

  public HeapLimit(long limit, Env env, SystemThreads system) {
    this.limit = limit;
    this.env = env;
    this.system = system;
    this.threshold = limit;
  }

  public long limit() {
    return limit;
  }

  /** What is in use, and the garbage that the collector has yet to find. */
  public synchronized long usedBytes() {
    samples.removeIf(
        sample -> {
          boolean isGone = sample.refersTo(null);
          usedBytes -= isGone ? sample.bytes : 0;
          return isGone;
        });
    nextSweep = samples.size() + SAMPLES;
    return usedBytes;
  }

  /** The host clears soft references only when its own heap is full. */
  public synchronized void clearWhenFull(Softly soft) {
    softReferences.add(soft);
  }

  @Override
  public long sampleBytes() {
    return Math.min(limit / SAMPLES, 1 << 20);
  }

  @Override
  public synchronized void count(Object owner, long bytes) {
    samples.add(new Sample(owner, bytes));
    usedBytes += bytes;
    if (samples.size() > nextSweep) {
      var _ = usedBytes();
    }
  }

  @Override
  public void admit(long bytes) {
    if (!makeRoom(bytes)) {
      throw Carrier.current()
          .outOfMemory("Java heap space: granita.MaxHeap is " + limit + " bytes");
    }
  }

  @Override
  public boolean tryReserve(long bytes) {
    boolean fits = makeRoom(bytes);
    release(fits ? -bytes : 0);
    return fits;
  }

  @Override
  public synchronized void release(long bytes) {
    usedBytes -= bytes;
  }

  private synchronized boolean fits(long bytes, long bound) {
    return bytes <= bound - usedBytes || bytes <= bound - usedBytes();
  }

  private boolean makeRoom(long bytes) {
    if (fits(bytes, bytes > limit / 64 ? limit : threshold)
        || !(Execution.currentOrNull() instanceof Carrier carrier)
        || !carrier.canReportOutOfMemory()) {
      return true;
    } else if (bytes > limit) {
      return false;
    }
    boolean fits = collect(carrier, bytes);
    long used = usedBytes();
    if (used > limit + limit / 4) {
      ContextOwner.of(env)
          .closeResourceExhausted(
              carrier.site,
              "The guest went on allocating past granita.MaxHeap (" + limit + " bytes).");
    }
    // Without this margin, a heap that is nearly full would be collected at every sample.
    threshold = Math.max(limit, used + limit / 32);
    return fits;
  }

  private boolean collect(Carrier carrier, long bytes) {
    Collector.runPaced(system, Collector::insist);
    // Cleaners free direct buffers and zlib streams, and let go of what they held.
    boolean mayHaveFreed = !fits(bytes, limit) && system.catchUp(carrier);
    if (!fits(bytes, limit) && (clearSoftReferences() || mayHaveFreed)) {
      Collector.runPaced(system, Collector::insist);
    }
    return fits(bytes, limit);
  }

  private synchronized boolean clearSoftReferences() {
    boolean foundAny = false;
    for (Softly soft : softReferences) {
      foundAny |= soft.weaken();
    }
    softReferences.clear();
    return foundAny;
  }

  /** A soft reference that can give its referent up. */
  public interface Softly {
    /** Returns whether it had one. */
    boolean weaken();
  }
}
