package dev.granita.natives.trace;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.ThreadLocalAction;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.granita.memory.Access;
import dev.granita.model.Allocation;
import dev.granita.model.Execution;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The stack traces of threads. Only a thread itself can walk its stack, at a safepoint. */
@Natives("java/lang/Thread")
public final class ThreadTraceNatives {
  /** A thread that is blocked in the host reaches no safepoint, and then shows no frames. */
  private static final long PATIENCE_MILLIS = 1000;

  private final Env env;
  private final TraceElements elements;

  public ThreadTraceNatives(Jvm jvm) {
    env = jvm.env();
    elements = new TraceElements(jvm.classes());
  }

  @Native
  public @Nullable Object getStackTrace0(Carrier current, GuestObject thread) {
    return dumpThreads(current, new Object[] {thread})[0];
  }

  /** A thread that is not alive, or a virtual one that is not mounted, has null for a trace. */
  @Native
  @Nullable Object[] dumpThreads(Carrier current, Object[] threads) {
    Set<GuestThread> subjects = new HashSet<>();
    Set<Thread> hosts = new HashSet<>();
    for (Object thread : threads) {
      GuestThread subject = GuestThread.of(thread);
      Thread host = subject == null ? null : hostOf(subject);
      if (subject != null && host != null) {
        subjects.add(subject);
        hosts.add(host);
      }
    }
    Map<GuestThread, Backtrace> traces = new ConcurrentHashMap<>();
    if (hosts.remove(Thread.currentThread())) {
      trace(subjects, current.site, traces);
    }
    if (!hosts.isEmpty()) {
      Future<Void> walks =
          env.submitThreadLocal(
              hosts.toArray(new Thread[0]),
              new ThreadLocalAction(false, false) {
                @Override
                protected void perform(Access access) {
                  trace(subjects, access.getLocation(), traces);
                }
              });
      TruffleSafepoint.setBlockedThreadInterruptible(
          current.site, ThreadTraceNatives::await, walks);
    }
    @Nullable Object[] dump =
        Allocation.newArray(elements.elementClass().arrayClass(), threads.length);
    for (int i = 0; i < threads.length; i++) {
      GuestThread subject = GuestThread.of(threads[i]);
      Backtrace trace = subject == null ? null : traces.get(subject);
      if (trace != null) {
        dump[i] = elements.newArray(trace.frames());
      } else if (subject != null && subjects.contains(subject) && !subject.isVirtual()) {
        dump[i] = elements.newArray(List.of());
      }
    }
    return dump;
  }

  private static @Nullable Thread hostOf(GuestThread thread) {
    if (!thread.isVirtual()) {
      return thread.host();
    }
    Object carrier = thread.object().guestClass().slot("carrierThread").getObject(thread.object());
    return carrier == null ? null : Objects.requireNonNull(GuestThread.of(carrier)).host();
  }

  /** Records the stacks of those subjects that the current host thread runs. */
  private static void trace(
      Set<GuestThread> subjects, @Nullable Node top, Map<GuestThread, Backtrace> traces) {
    if (Execution.currentOrNull() instanceof Carrier carrier) {
      for (GuestThread thread : List.of(carrier.platformThread(), carrier.thread())) {
        if (subjects.contains(thread)
            && (!thread.isVirtual() || carrier.virtualThreadStack() != null)) {
          traces.computeIfAbsent(thread, _ -> Backtrace.ofThread(thread, top));
        }
      }
    }
  }

  private static void await(Future<Void> walks) throws InterruptedException {
    try {
      walks.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (TimeoutException _) {
      walks.cancel(false);
    } catch (ExecutionException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }
}
