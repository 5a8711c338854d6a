package dev.granita.tck.interop;

import static dev.granita.tck.interop.Guests.js;
import static dev.granita.tck.interop.Guests.thrownBy;
import static dev.granita.tck.interop.Guests.type;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.junit.jupiter.api.Test;

/** Values of the host and of JavaScript, as the guest sees them. */
public class ForeignValuesTest {
  private final Value plugin = type(Plugin.class);

  public static final class Host {
    @HostAccess.Export
    public String greet(String name) {
      return "hello " + name;
    }

    public int volume() {
      return 11;
    }
  }

  @Test
  void functionsServeAsFunctionalInterfaces() {
    IntBinaryOperator times = (a, b) -> a * b;
    assertEquals(42, plugin.invokeMember("apply", times).asInt());
    assertEquals(13, plugin.invokeMember("apply", js("(a, b) => a + b")).asInt());
    assertEquals(9, plugin.invokeMember("twice", js("x => 3 * x")).asInt());
    assertEquals(
        "ClassCastException", thrownBy(() -> plugin.invokeMember("apply", js("() => 0.5"))));
  }

  @Test
  void objectsServeAsInterfaces() {
    assertEquals("hello you!11", plugin.invokeMember("greetings", new Host()).asString());
    Value literal = js("({shout: name => name.toUpperCase(), volume: 3})");
    assertEquals("YOU3", plugin.invokeMember("greetings", literal).asString());
    assertEquals(
        "UnsupportedOperationException", thrownBy(() -> plugin.invokeMember("greet", literal)));
  }

  @Test
  void listsAndMapsAreLive() {
    List<String> words = new ArrayList<>(List.of("a", "b", "c"));
    plugin.invokeMember("edit", words);
    assertEquals(List.of("aa", "newnew", "cc"), words);
    Value array = js("['a', 'b', 'c']");
    plugin.invokeMember("edit", array);
    assertEquals(words, array.as(List.class));
    Map<String, Integer> counts = new HashMap<>(Map.of("a", 1, "z", 0));
    assertEquals("{a=2}", plugin.invokeMember("edit", counts, "a").asString());
    assertEquals(Map.of("a", 2), counts);
    assertEquals("{a=1, b=1}", plugin.invokeMember("edit", js("({a: 1, z: 0})"), "b").asString());
  }

  @Test
  void typeArgumentsDecideWhatElementsBecome() {
    assertEquals(3.5, plugin.invokeMember("sum", js("[1, 2.5]")).asDouble());
    AtomicInteger runs = new AtomicInteger();
    plugin.invokeMember("runAll", Set.<Runnable>of(runs::incrementAndGet));
    assertEquals(1, runs.get());
    assertTrue(
        plugin.invokeMember("linksShareAClass", js("({next() { return this; }})")).asBoolean());
  }

  @Test
  void arraysAndDatesAreCopied() {
    Value shown =
        plugin.invokeMember("show", js("[[1], []]"), LocalDate.of(2020, 2, 28), js("new Date(0)"));
    assertEquals("[[1], []] 2020-02-29 1970-01-01T00:00:00Z", shown.asString());
    int[] numbers = {2, 1};
    type(Arrays.class).invokeMember("sort", (Object) numbers);
    assertArrayEquals(new int[] {2, 1}, numbers);
  }

  @Test
  void aListIsRatherAViewThanAnArray() {
    Value string = type(String.class);
    for (Object words : List.of(List.of("a", "b"), new String[] {"a", "b"}, js("['a', 'b']"))) {
      assertEquals("a-b", string.invokeMember("join", "-", words).asString());
    }
    assertEquals("[a]", string.invokeMember("format", "%s", List.of("a")).asString());
    assertEquals("1", string.invokeMember("format", "%s", new Object[] {1}).asString());
  }

  @Test
  void aContextWithJavaScriptRefusesGuestThreads() {
    try (Context context = Guests.builder().allowCreateThread(true).build()) {
      context.initialize("js");
      Value thread = type(context, Thread.class).newInstance();
      assertEquals("UnsupportedOperationException", thrownBy(() -> thread.invokeMember("start")));
    }
  }

  @Test
  void valuesComeBackAsThemselves() {
    for (Object value :
        List.of(new Host(), List.of(1), Map.of(), new Error(), LocalDate.of(2020, 1, 2))) {
      assertSame(value, plugin.invokeMember("same", value).asHostObject());
    }
    Value literal = js("({})");
    assertEquals(literal, plugin.invokeMember("same", literal));
    Value set = type(HashSet.class).newInstance();
    assertTrue(set.invokeMember("add", literal).asBoolean());
    assertFalse(set.invokeMember("add", literal).asBoolean());
  }

  @Test
  void aHostExceptionPassesThroughTheGuest() {
    IllegalStateException failure = new IllegalStateException("host");
    Supplier<Object> failing =
        () -> {
          throw failure;
        };
    List<String> log = new ArrayList<>();
    PolyglotException thrown =
        assertThrows(PolyglotException.class, () -> plugin.invokeMember("guarded", failing, log));
    assertSame(failure, thrown.asHostException());
    assertEquals(List.of("caught host", "finally"), log);
    Value catcher =
        js(
            "p => { const e = {}; try { p.guarded(() => { throw e }, []) } catch (x) { return x === e } }");
    assertTrue(catcher.execute(plugin).asBoolean());
  }

  @Test
  void aHostExceptionOfTheJdkHasItsClassInTheGuest() {
    Closeable quiet = () -> {};
    Closeable missing =
        () -> {
          throw new FileNotFoundException("file");
        };
    Runnable closed =
        () -> {
          throw new IllegalStateException("closed") {};
        };
    Runnable broken =
        () -> {
          throw new AssertionError("broken");
        };
    Value handlerOf = plugin.getMember("handlerOf");
    assertEquals(
        "java.io.FileNotFoundException: file", handlerOf.execute(missing, closed).asString());
    assertEquals(
        "java.lang.IllegalStateException: closed", handlerOf.execute(quiet, closed).asString());
    assertEquals("other broken", handlerOf.execute(quiet, broken).asString());
    // Runnable.run declares no checked exception.
    Callable<Object> undeclared =
        () -> {
          throw new FileNotFoundException("file");
        };
    assertEquals("other file", handlerOf.execute(quiet, undeclared).asString());
  }

  @Test
  void aGuestExceptionPassesThroughTheHost() {
    Supplier<Object> back = () -> type(Integer.class).invokeMember("parseInt", "x");
    assertEquals(
        "NumberFormatException",
        thrownBy(() -> plugin.invokeMember("guarded", back, new ArrayList<>())));
  }

  @Test
  void reflectionFindsNoHostObject() {
    assertEquals("[ForeignList, Foreign]", plugin.invokeMember("pry", List.of(1)).toString());
  }

  @Test
  void hostAccessIsRespected() {
    try (Context context = Guests.builder().build()) {
      Value strict = type(context, Plugin.class);
      assertEquals("hello you", strict.invokeMember("greet", new Host()).asString());
      assertEquals(
          "UnsupportedOperationException",
          thrownBy(() -> strict.invokeMember("greetings", new Host())));
      assertEquals(
          "UnsupportedOperationException",
          thrownBy(() -> strict.invokeMember("sum", List.of(1.0))));
      Value arrays = type(context, Arrays.class);
      String refusal =
          assertThrows(
                  IllegalArgumentException.class,
                  () -> arrays.invokeMember("sort", (Object) new int[1]))
              .getMessage();
      assertTrue(refusal.contains("whose elements the HostAccess hides"), refusal);
      ProxyExecutable first = arguments -> arguments[0];
      assertEquals(6, strict.invokeMember("apply", first).asInt());
    }
  }
}
