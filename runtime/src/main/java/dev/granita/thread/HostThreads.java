package dev.granita.thread;

import com.oracle.truffle.api.ThreadLocalAction;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.memory.Access;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The host threads that one context has started. */
public final class HostThreads {
  /** A generous bound for the host frames of one interpreted guest call. Few pages get touched. */
  private static final long HOST_FRAME_BYTES = 4096;

  private final Env env;
  private final int defaultFrames;
  private final Set<Thread> hosts = ConcurrentHashMap.newKeySet();
  private volatile boolean hasStartedAny;
  private volatile boolean isStopping;
  private volatile @Nullable Runnable atEnd;

  /** Unwinds a thread when its context closes. No guest handler sees it. */
  @SuppressWarnings("serial")
  private static final class Stop extends Error {
    Stop() {
      super(null, null, false, false);
    }
  }

  HostThreads(Env env, int defaultFrames) {
    this.env = env;
    this.defaultFrames = defaultFrames;
  }

  /** Ends one of the VM's own threads, which does so promptly when it is interrupted. */
  public static void stop(Thread helper) {
    helper.interrupt();
    boolean wasInterrupted = false;
    while (helper.isAlive()) {
      try {
        helper.join();
      } catch (InterruptedException _) {
        wasInterrupted = true;
      }
    }
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
  }

  public List<Thread> all() {
    return List.copyOf(hosts);
  }

  /** Has each thread run {@code action} last. */
  public void whenOneEnds(Runnable action) {
    atEnd = action;
  }

  public boolean owns(Thread host) {
    return hosts.contains(host);
  }

  /**
   * Until then only the embedder's threads enter, as a single-threaded language beside us needs.
   */
  boolean hasStartedAny() {
    return hasStartedAny;
  }

  /** Starts a thread with the default stack size. */
  public Thread start(String name, Runnable body) {
    return start(name, defaultFrames, body, _ -> {});
  }

  /** As {@link #start}, but false if the context or the host can have no more threads. */
  public boolean tryStart(String name, Runnable body) {
    try {
      start(name, body);
      return true;
    } catch (IllegalStateException | OutOfMemoryError _) {
      return false;
    }
  }

  /**
   * Starts a thread whose stack holds the given number of guest frames.
   *
   * @throws IllegalStateException if the context is closing, or one of its languages refuses
   */
  synchronized Thread start(String name, int frames, Runnable body, Consumer<Thread> prepare) {
    if (isStopping) {
      throw new IllegalStateException("the context is closing");
    }
    hosts.removeIf(host -> !host.isAlive());
    // A host thread keeps its task after it ends, and with that the guest thread and its loader.
    AtomicReference<@Nullable Runnable> task = new AtomicReference<>(body);
    Thread host =
        env.newTruffleThreadBuilder(() -> run(name, Objects.requireNonNull(task.getAndSet(null))))
            .stackSize(frames * HOST_FRAME_BYTES)
            .build();
    host.setName(name);
    host.setDaemon(true);
    hosts.add(host);
    prepare.accept(host);
    hasStartedAny = true;
    host.start();
    return host;
  }

  private void run(String name, Runnable body) {
    try {
      if (!isStopping) {
        body.run();
      }
    } catch (Stop _) {
      // The context is closing, and this thread with it.
    } catch (RuntimeException e) {
      if (Interruption.isRequest(e)) {
        return;
      }
      // A fault of the VM. The other threads might wait for this one for ever.
      PrintStream err = new PrintStream(env.err(), true, StandardCharsets.UTF_8);
      err.println("granita: internal error in thread \"" + name + "\": " + e);
      if (env.getEnvironment().containsKey("GRANITA_DEBUG")) {
        e.printStackTrace(err);
      }
      env.getContext().closeExited(null, 1);
    } finally {
      Runnable action = atEnd;
      if (action != null) {
        action.run();
      }
    }
  }

  /** Unwinds every thread, and waits for them. Only the context's finalization may call this. */
  public void stopAll() {
    Thread[] all;
    synchronized (this) {
      isStopping = true;
      all = hosts.toArray(new Thread[0]);
    }
    // Joining waits for more than the future does.
    var _ =
        env.submitThreadLocal(
            all,
            new ThreadLocalAction(false, false) {
              @Override
              protected void perform(Access access) {
                throw new Stop();
              }
            });
    // A cancelled context would otherwise cut the wait short.
    TruffleSafepoint safepoint = TruffleSafepoint.getCurrent();
    boolean allowedActions = safepoint.setAllowActions(false);
    try {
      for (Thread host : all) {
        TruffleSafepoint.setBlockedThreadInterruptible(null, Thread::join, host);
      }
    } finally {
      safepoint.setAllowActions(allowedActions);
    }
    hosts.clear();
  }
}
