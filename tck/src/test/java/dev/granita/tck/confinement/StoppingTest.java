package dev.granita.tck.confinement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One context is stuck in every way at once, each on a thread of the host. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoppingTest {
  private final IdentityHashMap<Future<PolyglotException>, String> calls = new IdentityHashMap<>();

  private Value getStuck(Context context, ExecutorService callers) throws InterruptedException {
    Value plugin = Plugins.load(context, StuckPlugin.class);
    for (String way : StuckPlugin.WAYS) {
      calls.put(callers.submit(() -> Plugins.failureOf(plugin, "stick", way)), way);
    }
    while (plugin.invokeMember("started").asInt() < calls.size()) {
      calls.forEach((call, way) -> assertFalse(call.isDone(), way));
      Thread.sleep(50);
    }
    // The tests hold at any moment, but mean most once the calls have got where they stay.
    Thread.sleep(500);
    return plugin;
  }

  private static Context open() throws IOException {
    return Plugins.confined()
        .allowAllAccess(true)
        .in(new PipedInputStream(new PipedOutputStream()))
        .build();
  }

  @Test
  void cancellingStopsEveryCallAndLeavesNoChild() throws Exception {
    long children = ProcessHandle.current().children().count();
    try (ExecutorService callers = Executors.newCachedThreadPool()) {
      Context context = open();
      getStuck(context, callers);
      context.close(true);
      for (var call : calls.entrySet()) {
        assertTrue(call.getKey().get().isCancelled(), call.getValue() + ": " + call.getKey().get());
      }
    }
    assertEquals(children, ProcessHandle.current().children().count());
  }

  @Test
  void anInterruptStopsEveryCallAndTheContextLivesOn() throws Exception {
    try (ExecutorService callers = Executors.newCachedThreadPool();
        Context context = open()) {
      Value plugin = getStuck(context, callers);
      context.interrupt(Duration.ZERO);
      for (var call : calls.entrySet()) {
        assertTrue(
            call.getKey().get().isInterrupted(), call.getValue() + ": " + call.getKey().get());
      }
      assertEquals("usable", plugin.invokeMember("carryOn").asString());
    }
  }

  @Test
  void aContextWithNoThreadsCanBeInterruptedAgainAndAgain() throws Exception {
    try (ExecutorService caller = Executors.newSingleThreadExecutor();
        Context context = Plugins.confined().build()) {
      Value plugin = Plugins.load(context, StuckPlugin.class);
      int started = 0;
      for (String way : List.of("spinLocked", "take", "catchAll", "spinLocked")) {
        Future<PolyglotException> call =
            caller.submit(() -> Plugins.failureOf(plugin, "stick", way));
        for (started++; plugin.invokeMember("started").asInt() < started; ) {
          Thread.sleep(50);
        }
        context.interrupt(Duration.ZERO);
        assertTrue(call.get().isInterrupted(), way);
      }
      assertTrue(Plugins.load(context, LitteringPlugin.class).invokeMember("cleaner").asBoolean());
    }
  }
}
