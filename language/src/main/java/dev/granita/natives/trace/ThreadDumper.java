package dev.granita.natives.trace;

import dev.granita.model.PeeredObject;
import dev.granita.thread.Carrier;
import dev.granita.thread.ContinuationStack;
import dev.granita.thread.FrozenFrame;
import dev.granita.thread.GuestStack;
import dev.granita.thread.GuestThread;
import dev.granita.thread.ThreadStatus;
import dev.granita.vm.Jvm;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Takes dumps of threads, wherever they run. */
public final class ThreadDumper {
  private final Jvm jvm;

  public ThreadDumper(Jvm jvm) {
    this.jvm = jvm;
  }

  /** A thread that is not alive, or a virtual one that is not mounted, gets no dump. */
  public Map<GuestThread, ThreadDump> dump(
      Carrier current, Collection<GuestThread> threads, int maxDepth) {
    Set<GuestThread> subjects = new HashSet<>(threads);
    Set<Thread> hosts = new HashSet<>();
    for (GuestThread thread : subjects) {
      Thread host = hostOf(thread);
      if (host != null) {
        hosts.add(host);
      }
    }
    Map<GuestThread, ThreadDump> taken = new ConcurrentHashMap<>();
    Handshake.run(
        jvm.env(),
        current,
        hosts,
        (carrier, top) -> {
          for (GuestThread thread : List.of(carrier.platformThread(), carrier.thread())) {
            if (subjects.contains(thread)
                && !taken.containsKey(thread)
                && (!thread.isVirtual() || carrier.virtualThreadStack() != null)) {
              ThreadDump dump = new ThreadDump(jvm.monitors(), thread, maxDepth);
              GuestStack.walk(thread, top, dump);
              if (thread != carrier.thread()) {
                dump.setCarried(carrier.thread());
              }
              taken.put(thread, dump);
            }
          }
        });
    for (GuestThread thread : subjects) {
      if (!thread.isVirtual() && thread.status() != ThreadStatus.TERMINATED) {
        // One that did not answer, or has no host thread just now, shows no frames.
        taken.computeIfAbsent(thread, _ -> new ThreadDump(jvm.monitors(), thread, maxDepth));
      }
    }
    return taken;
  }

  /** Dumps a virtual thread that is not mounted. Gives null if it was, or ran meanwhile. */
  @Nullable ThreadDump dumpUnmounted(GuestThread thread) {
    Object continuation = thread.object().guestClass().slot("cont").getNonNull(thread.object());
    Object chunk =
        jvm.classes()
            .bootClass("jdk/internal/vm/Continuation")
            .slot("tail")
            .getObject(continuation);
    if (chunk == null || !(PeeredObject.peerOf(chunk) instanceof ContinuationStack stack)) {
      return null;
    }
    // A frame is thawed only once, so the same top at both ends means that nothing ran.
    FrozenFrame top = stack.top();
    if (top == null || carrierOf(thread) != null) {
      return null;
    }
    ThreadDump dump = new ThreadDump(jvm.monitors(), thread, Integer.MAX_VALUE);
    GuestStack.walkFrozen(stack, dump);
    return carrierOf(thread) == null && stack.top() == top ? dump : null;
  }

  /** The guest {@code Thread} on which a virtual thread is mounted. */
  static @Nullable Object carrierOf(GuestThread virtual) {
    return virtual.object().guestClass().slot("carrierThread").getObject(virtual.object());
  }

  private static @Nullable Thread hostOf(GuestThread thread) {
    if (!thread.isVirtual()) {
      return thread.host();
    }
    Object carrier = carrierOf(thread);
    return carrier == null ? null : Objects.requireNonNull(GuestThread.of(carrier)).host();
  }
}
