package dev.granita.natives.trace;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.ThreadLocalAction;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.TruffleSafepoint;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.natives.Native;
import dev.granita.natives.Natives;
import dev.granita.thread.Carrier;
import dev.granita.thread.GuestThread;
import dev.granita.vm.Jvm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The stack traces of threads. Only a thread itself can walk its stack, at a safepoint. */
@Natives("java/lang/Thread")
final class ThreadTraceNatives {
  /** A thread that is blocked in the host reaches no safepoint, and then shows no frames. */
  private static final long PATIENCE_MILLIS = 1000;

  private final Env env;
  private final TraceElements elements;

  ThreadTraceNatives(Jvm jvm) {
    env = jvm.env();
    elements = new TraceElements(jvm.classes());
  }

  @Native
  @Nullable Object getStackTrace0(Carrier current, GuestObject thread) {
    return dumpThreads(current, new Object[] {thread})[0];
  }

  /** A thread that is not alive has null for a trace. */
  @Native
  @Nullable Object[] dumpThreads(Carrier current, Object[] threads) {
    @Nullable Thread[] hosts = new Thread[threads.length];
    List<Thread> others = new ArrayList<>();
    Map<Thread, Backtrace> traces = new ConcurrentHashMap<>();
    for (int i = 0; i < threads.length; i++) {
      GuestThread thread = GuestThread.of(threads[i]);
      Thread host = thread == null ? null : thread.host();
      hosts[i] = host;
      if (host != null && thread == current.thread()) {
        traces.put(host, Backtrace.ofThread(current.site));
      } else if (host != null) {
        others.add(host);
      }
    }
    if (!others.isEmpty()) {
      collect(current, others, traces);
    }
    @Nullable Object[] dump =
        Allocation.newArray(elements.elementClass().arrayClass(), threads.length);
    for (int i = 0; i < threads.length; i++) {
      if (hosts[i] != null) {
        Backtrace trace = traces.get(hosts[i]);
        dump[i] = elements.newArray(trace == null ? List.of() : trace.frames());
      }
    }
    return dump;
  }

  private void collect(Carrier current, List<Thread> hosts, Map<Thread, Backtrace> traces) {
    Future<Void> walks =
        env.submitThreadLocal(
            hosts.toArray(new Thread[0]),
            new ThreadLocalAction(false, false) {
              @Override
              protected void perform(Access access) {
                traces.put(access.getThread(), Backtrace.ofThread(access.getLocation()));
              }
            });
    TruffleSafepoint.setBlockedThreadInterruptible(current.site, ThreadTraceNatives::await, walks);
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
