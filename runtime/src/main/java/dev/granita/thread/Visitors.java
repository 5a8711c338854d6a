package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The host threads that call into one context. Each has a guest thread from its first call until
 * some time after it ends, so thread-local variables and locks last from call to call.
 */
public final class Visitors {
  private static final int FIRST_SWEEP = 16;

  private final Threads threads;
  private final Supplier<Carrier> admission;
  private final Map<Thread, Carrier> carriers = new ConcurrentHashMap<>();

  /** Most contexts have one caller, which then needs no lookup. */
  private @Nullable Carrier usual;

  private volatile int sweepAt = FIRST_SWEEP;

  /** {@code admission} gives the current host thread a constructed guest thread. */
  public Visitors(Threads threads, Supplier<Carrier> admission) {
    this.threads = threads;
    this.admission = admission;
  }

  /** The carrier of the current host thread, which may be one that the context started. */
  public Carrier current() {
    Carrier guess = usual;
    return guess != null && guess.isOnCurrentHost() ? guess : lookUp();
  }

  @TruffleBoundary
  private Carrier lookUp() {
    Carrier known = carriers.get(Thread.currentThread());
    if (known != null && known.isOnCurrentHost()) {
      return known;
    }
    if (carriers.size() >= sweepAt) {
      sweep();
    }
    Carrier carrier = threads.census().carrierOnCurrentHost();
    if (carrier == null) {
      carrier = admission.get();
    }
    carriers.put(Thread.currentThread(), carrier);
    if (usual == null) {
      usual = carrier;
    }
    return carrier;
  }

  /** Truffle does not say when a host thread ends, so newcomers end those that have. */
  private void sweep() {
    carriers.forEach(
        (host, carrier) -> {
          if (!host.isAlive() && carriers.remove(host, carrier)) {
            retire(carrier);
          }
        });
    sweepAt = Math.max(FIRST_SWEEP, 2 * carriers.size());
  }

  private void retire(Carrier carrier) {
    if (usual == carrier) {
      usual = null;
    }
    GuestThread thread = carrier.platformThread();
    if (thread.host() != null) {
      thread.markAlive(Thread.currentThread());
      carrier.enter(
          () -> {
            threads.detach(thread);
            return thread;
          });
    }
  }
}
