package dev.granita.tck.interop;

import static dev.granita.tck.interop.Guests.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** Many threads in one context, and many contexts in one thread. */
class CallersTest {
  private static final int CALLERS = 40;

  @Test
  void threadsCallAtOnceAndOneOfThemBoots() throws Exception {
    try (Context context = Guests.builder("granita").build();
        ExecutorService platform = Executors.newFixedThreadPool(4);
        ExecutorService virtual = Executors.newVirtualThreadPerTaskExecutor()) {
      List<Future<Integer>> counts = new ArrayList<>();
      for (int i = 0; i < CALLERS; i++) {
        counts.add(
            (i % 2 == 0 ? platform : virtual)
                .submit(() -> type(context, Plugin.class).invokeMember("count").asInt()));
      }
      int sum = 0;
      for (Future<Integer> count : counts) {
        sum += count.get();
      }
      assertEquals(CALLERS * (CALLERS + 1) / 2, sum);
    }
  }

  @Test
  void aHostThreadKeepsItsGuestThreadUntilItEnds() throws Exception {
    try (Context context = Guests.builder("granita").build()) {
      Value current = type(context, Thread.class).getMember("currentThread");
      assertEquals(current.execute(), current.execute());
      List<Value> threads = new ArrayList<>();
      for (int i = 0; i < CALLERS; i++) {
        Thread.ofPlatform().name("caller").start(() -> threads.add(current.execute())).join();
      }
      assertEquals("caller", threads.getFirst().invokeMember("getName").asString());
      assertFalse(threads.getFirst().invokeMember("isAlive").asBoolean());
    }
  }

  @Test
  void aCallbackStaysOnTheGuestsThread() {
    try (Context context = Guests.builder("granita").allowAllAccess(true).build()) {
      Supplier<Object> current = () -> type(context, Thread.class).invokeMember("currentThread");
      Value check =
          context.eval(
              "granita",
              """
              import module java.base;
              class Check {
                static boolean on(Supplier<Object> current) throws Exception {
                  var same = new FutureTask<>(() -> current.get() == Thread.currentThread());
                  Thread.startVirtualThread(same);
                  return same.get();
                }
              }
              """);
      assertTrue(check.invokeMember("on", current).asBoolean());
    }
  }

  @Test
  void aStackTraceHasOnlyItsOwnContextsFrames() {
    try (Context other = Guests.builder().build()) {
      Value tracer =
          other.eval(
              "granita",
              "(Supplier<String>) () -> Arrays.toString(new Throwable().getStackTrace())");
      String trace =
          type(Plugin.class).invokeMember("guarded", tracer, new ArrayList<>()).asString();
      assertTrue(trace.contains("lambda") && !trace.contains("guarded"), trace);
    }
  }

  @Test
  void contextsShareNoState() {
    try (Context other = Guests.builder().build()) {
      type(Plugin.class).putMember("counter", 100);
      assertEquals(1, type(other, Plugin.class).invokeMember("count").asInt());
      Value list = type(ArrayList.class).newInstance(List.of(1));
      assertEquals(
          "[ForeignList, Foreign]", type(other, Plugin.class).invokeMember("pry", list).toString());
      assertEquals(1.0, type(other, Plugin.class).invokeMember("sum", list).asDouble());
    }
  }
}
