package dev.granita.tck.interop;

import static dev.granita.tck.interop.Guests.SHARED;
import static dev.granita.tck.interop.Guests.java;
import static dev.granita.tck.interop.Guests.js;
import static dev.granita.tck.interop.Guests.thrownBy;
import static dev.granita.tck.interop.Guests.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** Guest classes and objects, as the host sees them. */
class GuestValuesTest {
  private final Value bindings = SHARED.getBindings("granita");

  @Test
  void theBindingsGiveClassesByName() {
    assertEquals("java.util.Map$Entry", bindings.getMember("java.util.Map.Entry").toString());
    assertEquals(bindings.getMember("java.util.Map$Entry"), type(Map.class).getMember("Entry"));
    assertEquals("[0, 0]", bindings.getMember("int[]").newInstance(2).toString());
    assertNull(bindings.getMember("no.Such"));
    assertNull(bindings.getMember(""));
  }

  @Test
  void fieldsAreReadAndWritten() {
    Value plugin = type(Plugin.class).newInstance();
    plugin.putMember("label", "é");
    assertEquals("é", plugin.getMember("label").asString());
    assertEquals(42, type(Plugin.class).getMember("ANSWER").asInt());
    assertThrows(RuntimeException.class, () -> type(Plugin.class).putMember("ANSWER", 1));
    assertThrows(RuntimeException.class, () -> plugin.putMember("label", 1));
  }

  @Test
  void onlyPublicMembersOfPublicExportedTypesShow() {
    assertFalse(type(Plugin.class).newInstance().hasMember("hidden"));
    assertFalse(bindings.getMember("jdk.internal.misc.Unsafe").hasMember("getUnsafe"));
    assertEquals(1, type(List.class).invokeMember("of", "a").invokeMember("size").asInt());
    assertEquals(0, type(StringBuilder.class).newInstance().invokeMember("length").asInt());
    assertFalse(type(Plugin.Overloaded.class).canInstantiate());
  }

  @Test
  void aClassOfTheApplicationNeedNotBePublic() {
    assertEquals(3, type(Plugin.Point.class).newInstance(3).invokeMember("x").asInt());
    assertFalse(type(Plugin.class).invokeMember("secret").hasMember("size"));
    assertFalse(bindings.getMember("java.util.JumboEnumSet").canInstantiate());
  }

  @Test
  void aFailedInitializerFailsAsInJava() {
    Value failing = type(Plugin.Failing.class);
    assertEquals("ExceptionInInitializerError", thrownBy(() -> failing.getMember("VALUE")));
    assertEquals("NoClassDefFoundError", thrownBy(() -> failing.getMember("VALUE")));
  }

  @Test
  void aThrowableWhoseAnswersChangeIsStillAnException() {
    Value fickle =
        java(
            """
            new Error() {
              int calls;
              public String getMessage() { return calls++ == 0 ? "first" : null; }
            }""");
    assertEquals(
        "first", assertThrows(PolyglotException.class, fickle::throwException).getMessage());
  }

  @Test
  void overloadsAreChosenAsJavacChoosesThem() {
    Value of = type(Plugin.Overloaded.class).getMember("of");
    // The second round takes the choices that the first one cached.
    for (int round = 0; round < 2; round++) {
      assertEquals(Plugin.Overloaded.of((short) 1), of.execute((short) 1).asString());
      assertEquals(Plugin.Overloaded.of('c'), of.execute('c').asString());
      assertEquals(Plugin.Overloaded.of(1L), of.execute(1L).asString());
      assertEquals(Plugin.Overloaded.of(1f), of.execute(1f).asString());
      assertEquals(Plugin.Overloaded.of(true), of.execute(true).asString());
      assertEquals(Plugin.Overloaded.of("a"), of.execute("a").asString());
      assertEquals(Plugin.Overloaded.of(List.of()), of.execute(List.of()).asString());
      assertEquals(Plugin.Overloaded.of("a", 1, 2), of.execute("a", 1, 2).asString());
      assertEquals(Plugin.Overloaded.of("a", 1, 2), of.execute("a", new int[] {1, 2}).asString());
    }
  }

  @Test
  void numbersAreConvertedOnlyWithoutLoss() {
    Value narrow = type(Plugin.Overloaded.class).getMember("narrow");
    assertEquals("1 c 2 3", narrow.execute(1.0, "c", 2, 3).asString());
    String message =
        assertThrows(IllegalArgumentException.class, () -> narrow.execute(300, "c", 2, 3))
            .getMessage();
    assertTrue(message.contains("cannot convert int 300 to byte"), message);
    assertThrows(IllegalArgumentException.class, () -> narrow.execute(1));
    assertEquals(16_777_217, type(Math.class).invokeMember("round", 16_777_217).asInt());
  }

  @Test
  void anAmbiguousCallNamesTheCandidates() {
    Value either = type(Plugin.Overloaded.class).getMember("either");
    String message =
        assertThrows(IllegalArgumentException.class, () -> either.execute((Object) null))
            .getMessage();
    assertTrue(message.contains("ambiguous") && message.contains("Runnable"), message);
    Value chosen = type(Plugin.Overloaded.class).getMember("either(java.lang.String)");
    assertEquals("String", chosen.execute((Object) null).asString());
  }

  @Test
  void collectionsAreLive() {
    Value list = type(ArrayList.class).newInstance(List.of("a", "b"));
    list.setArrayElement(2, 3);
    list.removeArrayElement(0);
    assertEquals("[b, 3]", list.toString());
    Value map = java("new TreeMap<>(Map.of(\"a\", 1))");
    map.putHashEntry("b", 2);
    assertFalse(map.hasHashEntry(1));
    assertEquals(Map.of("a", 1, "b", 2), map.as(Map.class));
    assertEquals("ab", js("m => [...m.keySet()].join('')").execute(map).asString());
    assertEquals(
        "UnsupportedOperationException", thrownBy(() -> java("List.of(1)").setArrayElement(0, 2)));
  }

  @Test
  void arraysAndBuffersCheckTheirElements() {
    Value bytes = java("new byte[8]");
    bytes.writeBufferInt(ByteOrder.BIG_ENDIAN, 4, 258);
    bytes.setArrayElement(0, -1);
    assertEquals("[-1, 0, 0, 0, 0, 0, 1, 2]", bytes.toString());
    assertThrows(ClassCastException.class, () -> bytes.setArrayElement(0, 300));
    Value buffer = type(ByteBuffer.class).invokeMember("wrap", bytes);
    assertEquals(0x0201, buffer.readBufferShort(ByteOrder.LITTLE_ENDIAN, 6));
    assertThrows(
        IndexOutOfBoundsException.class, () -> buffer.readBufferLong(ByteOrder.BIG_ENDIAN, 1));
    assertFalse(buffer.invokeMember("asReadOnlyBuffer").isBufferWritable());
  }

  @Test
  void datesAndBigIntegersHaveTheirTraits() {
    assertEquals(Instant.ofEpochMilli(5), java("new Date(5)").asInstant());
    assertEquals(Duration.ofMillis(-1500), java("Duration.ofMillis(-1500)").asDuration());
    Value zoned = java("ZonedDateTime.parse(\"2020-01-02T03:04+01:00[Europe/Paris]\")");
    assertEquals(LocalDate.of(2020, 1, 2), zoned.asDate());
    assertEquals(ZoneId.of("Europe/Paris"), zoned.asTimeZone());
    Value big = java("BigInteger.TEN.pow(30).negate()");
    assertEquals(BigInteger.TEN.pow(30).negate(), big.asBigInteger());
    assertFalse(big.fitsInLong());
  }

  @Test
  void aLambdaIsAFunction() {
    Value times = java("(IntBinaryOperator) (a, b) -> a * b");
    assertEquals(42, times.as(IntBinaryOperator.class).applyAsInt(6, 7));
    assertEquals(42, js("f => f(6, 7)").execute(times).asInt());
  }

  @Test
  void objectsKeepTheirIdentity() {
    Value object = type(Object.class).newInstance();
    assertEquals(object, type(Plugin.class).invokeMember("same", object));
    assertNotEquals(object, type(Object.class).newInstance());
    assertTrue(type(CharSequence.class).isMetaInstance("text"));
    assertEquals("java.lang.Long", java("1L").getMetaObject().getMetaQualifiedName());
  }

  @Test
  void anExceptionHasItsMessageCauseAndFrames() {
    PolyglotException thrown =
        assertThrows(PolyglotException.class, () -> type(Plugin.class).invokeMember("fail"));
    assertEquals("java.io.IOException: outer", thrown.toString());
    assertEquals(
        "inner",
        thrown.getGuestObject().invokeMember("getCause").invokeMember("getMessage").asString());
    PolyglotException.StackFrame top = thrown.getPolyglotStackTrace().iterator().next();
    assertEquals(Plugin.class.getName() + ".fail", top.getRootName());
    assertEquals("Plugin.java", top.getSourceLocation().getSource().getName());
  }
}
