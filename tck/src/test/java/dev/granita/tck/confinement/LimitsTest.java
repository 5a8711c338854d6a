package dev.granita.tck.confinement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
  /** How many of the plug-in's things would fill the heap. */
  private static final int FULL = 64;

  private static Context context;
  private static Value plugin;

  @BeforeAll
  static void open() {
    context = Plugins.confined().option("granita.MaxHeap", "16MB").build();
    plugin = Plugins.load(context, GreedyPlugin.class);
  }

  @AfterAll
  static void close() {
    context.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "array",
        "clone",
        "grid",
        "string",
        "object",
        "direct",
        "segment",
        "deflater",
        "class"
      })
  void aHoardEndsInAnErrorThatTheGuestSurvives(String kind) {
    int count = plugin.invokeMember("hoard", kind).asInt();
    assertTrue(count > FULL / 2 && count < FULL * 5 / 4, "" + count);
  }

  @ParameterizedTest
  @ValueSource(strings = {"array", "object", "direct", "deflater"})
  void garbageDoesNotCount(String kind) {
    assertEquals(2 * FULL, plugin.invokeMember("churn", kind, 2 * FULL).asInt());
  }

  @Test
  void softReferencesGiveWay() {
    assertEquals(FULL + 8, plugin.invokeMember("cache", FULL + 8).asInt());
  }

  @Test
  void whatOnlyTheHostHoldsCounts() {
    assertEquals(16 << 20, plugin.invokeMember("maxMemory").asLong());
    assertOutOfMemory(Plugins.failureOf(plugin, "megabytes", 2000));
    Value held = plugin.invokeMember("megabytes", 9);
    assertOutOfMemory(Plugins.failureOf(plugin, "megabytes", 9));
    assertEquals(9 << 20, held.getArraySize());
  }

  private static void assertOutOfMemory(PolyglotException e) {
    assertTrue(e.toString().contains("OutOfMemoryError"), e.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "MaxHeap, 4MB, neverLetGo",
    "MaxCpuTime, 200ms, spin",
    "MaxCpuTime, 200ms, spinInBackground"
  })
  void aGuestThatGoesOnIsEndedAndOthersAreNot(String option, String value, String method) {
    Context doomed =
        Plugins.confined()
            .option("granita." + option, value)
            .allowCreateThread(method.equals("spinInBackground"))
            .build();
    PolyglotException end = Plugins.failureOf(Plugins.load(doomed, GreedyPlugin.class), method);
    assertTrue(end.isResourceExhausted() && end.getMessage().contains(option), end.toString());
    Plugins.closeEnded(doomed);
    assertEquals(1, plugin.invokeMember("churn", "array", 1).asInt());
  }

  @Test
  void threadsAreCountedWhileTheyLive() {
    try (Context limited =
        Plugins.confined().allowCreateThread(true).option("granita.MaxThreads", "3").build()) {
      Value greedy = Plugins.load(limited, GreedyPlugin.class);
      assertEquals(3, greedy.invokeMember("threads").asInt());
      assertTrue(Plugins.load(limited, LitteringPlugin.class).invokeMember("cleaner").asBoolean());
      assertEquals(3, greedy.invokeMember("threads").asInt());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "MaxHeap, lots",
    "MaxHeap, -1MB",
    "MaxHeap, 64",
    "MaxHeap, 99999999999TB",
    "MaxCpuTime, 5",
    "MaxCpuTime, 0s",
    "MaxThreads, -1"
  })
  void aBadValueIsRefusedByName(String option, String value) {
    var refusal =
        assertThrows(
            IllegalArgumentException.class,
            () -> Plugins.confined().option("granita." + option, value).build());
    assertTrue(refusal.getMessage().contains(option + " takes"), refusal.getMessage());
  }

  @Test
  void timeThatIsSpentBlockedOrInTheHostIsFree() {
    try (Context limited = Plugins.confined().option("granita.MaxCpuTime", "2s").build()) {
      Value greedy = Plugins.load(limited, GreedyPlugin.class);
      greedy.invokeMember("nap", 2100);
      var clocks = ManagementFactory.getThreadMXBean();
      long end = clocks.getCurrentThreadCpuTime() + 2_100_000_000L;
      while (clocks.getCurrentThreadCpuTime() < end) {
        Thread.onSpinWait();
      }
      assertTrue(greedy.invokeMember("maxMemory").fitsInLong());
    }
  }

  @Test
  void virtualThreadsCountAsMemory() {
    Context limited =
        Plugins.confined()
            .allowCreateThread(true)
            .option("granita.MaxHeap", "4MB")
            .err(OutputStream.nullOutputStream())
            .build();
    try {
      assertTrue(
          Plugins.load(limited, GreedyPlugin.class).invokeMember("virtualThreads").asInt()
              < 20_000);
    } catch (PolyglotException e) {
      assertTrue(e.isResourceExhausted(), e.toString());
    } finally {
      Plugins.closeEnded(limited);
    }
  }
}
