package dev.granita.tck.confinement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The property {@code granita.contexts} sets how many contexts come and go. */
@Timeout(value = 30, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LeakTest {
  private static final int IN_TURN = Integer.getInteger("granita.contexts", 2);
  private static final int AT_ONCE = Math.max(2, IN_TURN / 10);

  private final List<Reference<Object>> traces = new ArrayList<>();

  /** Every guest object leads to its class, and that to all else of its context. */
  private Context openAndLeak(Engine engine, boolean withThreads) {
    Context.Builder builder = Plugins.confined().allowCreateThread(withThreads);
    Context context =
        (withThreads ? builder.option("granita.MaxCpuTime", "1h") : builder.engine(engine)).build();
    Object trace = new Object();
    traces.add(new WeakReference<>(trace));
    Plugins.load(context, LeakyPlugin.class).invokeMember("leak", trace, withThreads);
    return context;
  }

  @Test
  void closedContextsLeaveNothingBehind() throws InterruptedException {
    try (Engine engine = Engine.create()) {
      openAndLeak(engine, true).close();
      Set<Thread> threads = liveThreads();
      long descriptors = openCopiesOfTheFile();
      for (int i = 0; i < IN_TURN; i++) {
        openAndLeak(engine, i % 2 == 1).close();
        if (i % 100 == 99) {
          report(i + 1 + " in turn");
        }
      }
      List<Context> open = new ArrayList<>();
      while (open.size() < AT_ONCE) {
        open.add(openAndLeak(engine, false));
      }
      assertEquals(descriptors + AT_ONCE, openCopiesOfTheFile());
      assertTrue(liveThreads().size() <= threads.size() + 1, liveThreads().toString());
      report(AT_ONCE + " at once");
      open.forEach(Context::close);
      open.clear();
      assertEquals(descriptors, openCopiesOfTheFile());
      Set<Thread> left = liveThreads();
      left.removeAll(threads);
      assertEquals(Set.of(), left);
      for (int tries = 0; tries < 100 && !traces.isEmpty(); tries++) {
        System.gc();
        traces.removeIf(trace -> trace.refersTo(null));
        Thread.sleep(10);
      }
      assertEquals(0, traces.size());
    }
  }

  /** Without the compiler's, which come and go with the engine's work. */
  private static Set<Thread> liveThreads() {
    Set<Thread> threads = new HashSet<>(Thread.getAllStackTraces().keySet());
    threads.removeIf(thread -> thread.getName().contains("Compiler"));
    return threads;
  }

  private static long openCopiesOfTheFile() {
    return Stream.of(new File("/proc/self/fd").listFiles())
        .filter(link -> Attempt.outcomeOf(link::getCanonicalPath).endsWith("/release"))
        .count();
  }

  private static void report(String when) {
    System.gc();
    System.out.printf(
        "%s: %d MB of heap, %d classes%n",
        when,
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
        ManagementFactory.getClassLoadingMXBean().getLoadedClassCount());
  }
}
