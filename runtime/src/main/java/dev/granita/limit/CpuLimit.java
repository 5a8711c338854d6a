package dev.granita.limit;

import com.oracle.truffle.api.TruffleContext;
import com.oracle.truffle.api.TruffleLanguage.Env;
import dev.granita.thread.GuestThread;
import dev.granita.thread.HostThreads;
import dev.granita.thread.Threads;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Holds a context to {@code granita.MaxCpuTime}. A watchdog reads the clocks of its threads at each
 * tick, so guest code and calls pay nothing. An embedder's thread is charged for the ticks that
 * find it inside the context.
 */
public final class CpuLimit {
  private static final long SHORTEST_TICK_NANOS = 5_000_000;
  private static final long LONGEST_TICK_NANOS = 50_000_000;

  private final ThreadMXBean clocks = ManagementFactory.getThreadMXBean();
  private final long limitNanos;
  private final long tickNanos;
  private final Env env;
  private final Threads threads;
  private final Map<Thread, Long> lastReadings = new HashMap<>();
  private long usedNanos;
  private @Nullable Thread watchdog;

  public CpuLimit(long limitNanos, Env env, Threads threads) {
    this.limitNanos = limitNanos;
    this.tickNanos = Math.clamp(limitNanos / 100, SHORTEST_TICK_NANOS, LONGEST_TICK_NANOS);
    this.env = env;
    this.threads = threads;
  }

  /** Starts the clock. The JDK's boot comes before, and is not the guest's doing. */
  public synchronized void start() {
    if (watchdog == null) {
      for (Thread host : hosts()) {
        lastReadings.put(host, clocks.getThreadCpuTime(host.threadId()));
      }
      // A thread may live for less than a tick.
      threads.hosts().whenOneEnds(() -> read(Thread.currentThread()));
      TruffleContext context = ContextOwner.of(env);
      watchdog = env.createSystemThread(() -> watch(context));
      watchdog.setName("granita-cpu-limit");
      watchdog.setDaemon(true);
      // The context may close before the thread has begun.
      watchdog.setUncaughtExceptionHandler((_, _) -> {});
      watchdog.start();
    }
  }

  /** Counts time that other threads of the host spent for the guest. */
  public synchronized void charge(long nanos) {
    usedNanos += nanos;
  }

  private Set<Thread> hosts() {
    Set<Thread> hosts = new HashSet<>(threads.hosts().all());
    for (GuestThread thread : threads.live()) {
      Thread host = thread.host();
      if (host != null) {
        hosts.add(host);
      }
    }
    return hosts;
  }

  private void watch(TruffleContext context) {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(tickNanos);
      if (tick() > limitNanos) {
        context.closeResourceExhausted(
            null, "The guest used up granita.MaxCpuTime (" + limitNanos / 1_000_000 + " ms).");
        return;
      }
    }
  }

  private synchronized long tick() {
    lastReadings.keySet().removeIf(host -> !host.isAlive());
    hosts().forEach(this::read);
    return usedNanos;
  }

  private synchronized void read(Thread host) {
    boolean isOwn = threads.hosts().owns(host);
    long now = clocks.getThreadCpuTime(host.threadId());
    // A virtual thread has no clock, and a newcomer's includes what it did before it came.
    long spent = host.getState() == Thread.State.RUNNABLE ? tickNanos : 0;
    if (now >= 0) {
      Long last = lastReadings.put(host, now);
      spent = last != null ? now - last : isOwn ? now : Math.min(now, spent);
    }
    if (isOwn || threads.census().isInside(host)) {
      usedNanos += spent;
    }
  }

  public void close() {
    Thread running;
    synchronized (this) {
      running = watchdog;
    }
    if (running != null) {
      HostThreads.stop(running);
    }
  }
}
