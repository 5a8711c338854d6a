package dev.granita.natives.trace;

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
import org.jspecify.annotations.Nullable;

/** The stack traces of threads. */
@Natives("java/lang/Thread")
final class ThreadTraceNatives {
  private final ThreadDumper dumper;
  private final TraceElements elements;

  ThreadTraceNatives(Jvm jvm) {
    dumper = new ThreadDumper(jvm);
    elements = new TraceElements(jvm.classes());
  }

  @Native
  @Nullable Object getStackTrace0(Carrier current, GuestObject thread) {
    return dumpThreads(current, new Object[] {thread})[0];
  }

  /** A thread that is not alive, or a virtual one that is not mounted, has null for a trace. */
  @Native
  @Nullable Object[] dumpThreads(Carrier current, Object[] threads) {
    List<GuestThread> started = new ArrayList<>();
    for (Object thread : threads) {
      GuestThread peer = GuestThread.of(thread);
      if (peer != null) {
        started.add(peer);
      }
    }
    Map<GuestThread, ThreadDump> dumps = dumper.dump(current, started, Backtrace.MAX_DEPTH);
    @Nullable Object[] traces =
        Allocation.newArray(elements.elementClass().arrayClass(), threads.length);
    for (int i = 0; i < threads.length; i++) {
      GuestThread peer = GuestThread.of(threads[i]);
      ThreadDump dump = peer == null ? null : dumps.get(peer);
      if (dump != null) {
        traces[i] = elements.newArray(dump.frames());
      }
    }
    return traces;
  }
}
