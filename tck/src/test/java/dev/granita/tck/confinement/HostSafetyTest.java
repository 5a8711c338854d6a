package dev.granita.tck.confinement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.OutputStream;
import java.util.concurrent.FutureTask;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostSafetyTest {
  private static Context context;
  private static Value plugin;

  @BeforeAll
  static void open() {
    context = Plugins.confined().err(OutputStream.nullOutputStream()).build();
    plugin = Plugins.load(context, RecklessPlugin.class);
  }

  @AfterAll
  static void close() {
    context.close();
  }

  private static String attempt(String what) {
    return plugin.invokeMember("attempt", what, new Object()).asString();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nullAddress",
        "wildAddress",
        "afterFree",
        "pastBlock",
        "pastArray",
        "header",
        "referenceAsNumber",
        "numberAsReference",
        "segment",
        "confuse",
        "wrongArray"
      })
  void aBadAccessIsAnErrorInTheGuest(String what) {
    assertEquals("InternalError", attempt(what));
  }

  @ParameterizedTest
  @CsvSource({
    "copyOverReferences, IllegalArgumentException",
    "hostClass, ClassNotFoundException",
    "vmClass, ClassNotFoundException",
    "search, 0"
  })
  void nothingOfTheHostCanBeFound(String what, String outcome) {
    assertEquals(outcome, attempt(what));
  }

  @ParameterizedTest
  @ValueSource(ints = {256 << 10, 1 << 20, 256 << 20})
  void deepRecursionIsAnErrorOnAnyStack(int stackBytes) throws Exception {
    var calls =
        new FutureTask<>(
            () ->
                plugin.invokeMember("overflow")
                    + " "
                    + plugin.invokeMember("holdsLock")
                    + " "
                    + plugin.invokeMember("workOnFullStack"));
    Thread.ofPlatform().stackSize(stackBytes).start(calls);
    assertEquals("StackOverflowError false fresh", calls.get());
  }

  @ParameterizedTest
  @ValueSource(ints = {512 << 10, 1 << 20})
  void aSmallStackStillHoldsAsManyCallsAsHotSpotsDoes(int stackBytes) throws Exception {
    var call = new FutureTask<>(() -> plugin.invokeMember("climb", 4000).asString());
    Thread.ofPlatform().stackSize(stackBytes).start(call);
    assertEquals("8002000 frames 1024 locked true, 4001 finally blocks", call.get());
  }

  @Test
  void recursionThroughTheHostIsAnErrorToo() {
    ProxyExecutable[] host = new ProxyExecutable[1];
    host[0] = level -> plugin.invokeMember("bounce", host[0], level[0]);
    PolyglotException overflow = Plugins.failureOf(plugin, "bounce", host[0], 0);
    assertTrue(
        overflow.isResourceExhausted() || overflow.toString().contains("StackOverflowError"),
        overflow.toString());
    assertEquals("0", attempt("search"));
  }
}
