package dev.granita.thread;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Strings;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The threads that the JDK starts once and then counts on: those that unblock virtual threads, run
 * their timers and poll their sockets. An interrupt of the context ends them, so they start again.
 */
final class ServiceThreads {
  private final Consumer<GuestThread> restart;
  private final Queue<GuestThread> stopped = new ConcurrentLinkedQueue<>();
  private volatile boolean hasStopped;

  ServiceThreads(Consumer<GuestThread> restart) {
    this.restart = restart;
  }

  void noteStopped(GuestThread service) {
    stopped.add(service);
    hasStopped = true;
  }

  /** Starts those again that have stopped. It compiles to one test. */
  void revive() {
    if (hasStopped) {
      restartAll();
    }
  }

  @TruffleBoundary
  private void restartAll() {
    hasStopped = false;
    while (stopped.poll() instanceof GuestThread service) {
      Objects.requireNonNull(service.reset).run();
      restart.accept(service);
    }
  }

  static boolean isUnblocker(GuestObject thread) {
    return innocuousName(thread).equals("VirtualThread-unblocker");
  }

  /** What lets a {@code Thread} that has not run yet run again later. Null if it is no service. */
  static @Nullable Runnable resetFor(GuestObject thread) {
    InstanceClass type = thread.guestClass();
    if (type.isBootClass("java/util/concurrent/DelayScheduler")) {
      Object pool = type.slot("pool").getObject(thread);
      return () -> {
        type.slot("pool").setObject(thread, pool);
        type.slot("active").setInt(thread, 1);
      };
    }
    return isUnblocker(thread) || innocuousName(thread).endsWith("Poller")
        ? () -> type.slot("hasRun").setBoolean(thread, false)
        : null;
  }

  private static String innocuousName(GuestObject thread) {
    InstanceClass type = thread.guestClass();
    return type.isBootClass("jdk/internal/misc/InnocuousThread")
        ? Strings.read(
            (GuestObject) Objects.requireNonNull(type.superclass()).slot("name").getNonNull(thread))
        : "";
  }
}
