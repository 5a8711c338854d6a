package dev.granita.tck.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Values and flat arrays, as an embedder sees them. */
class HostViewTest {
  private static final Context CONTEXT =
      Context.newBuilder("granita")
          .option("granita.Classpath", ValueClassesTest.CLASS_PATH.getFirst().toString())
          .option("granita.MaxHeap", "32MB")
          .build();

  private static final Value EXPOSED =
      CONTEXT.getBindings("granita").getMember("guest.values.Exposed");

  @AfterAll
  static void close() {
    CONTEXT.close();
  }

  private static Value cell(int number) {
    return EXPOSED.invokeMember("cell", number);
  }

  private static void assertGuestThrows(String name, Executable action) {
    String message = assertThrows(PolyglotException.class, action).getMessage();
    assertTrue(String.valueOf(message).contains(name), message);
  }

  @Test
  void identityGoesByFields() {
    assertEquals(cell(1), cell(1));
    assertEquals(cell(1).hashCode(), cell(1).hashCode());
    assertNotEquals(cell(1), cell(2));
  }

  @Test
  void aFlatArrayIsAnArray() {
    Value cells = EXPOSED.invokeMember("cells", 3);
    cells.setArrayElement(2, cell(5));
    assertEquals(3, cells.getArraySize());
    assertEquals(3, cells.getMember("length").asInt());
    assertEquals(cell(5), cells.getArrayElement(2));
    assertEquals(
        "3 true Cell[row=5, column=5]", EXPOSED.invokeMember("describe", cells).asString());
    assertThrows(ArrayIndexOutOfBoundsException.class, () -> cells.getArrayElement(3));
    assertGuestThrows("null-restricted array", () -> cells.setArrayElement(0, null));
  }

  @Test
  void variableArgumentsFillAFlatArray() {
    assertEquals("2 true null", EXPOSED.invokeMember("describe", cell(1), null).asString());
  }

  @Test
  void aFlatFieldIsAMember() {
    Value holder = EXPOSED.newInstance();
    holder.putMember("corner", cell(4));
    assertGuestThrows("null-restricted field", () -> holder.putMember("corner", null));
    assertEquals(cell(4), holder.getMember("corner"));
  }

  @Test
  void aFlatArrayCountsTowardsTheHeapLimit() {
    Value cells = EXPOSED.invokeMember("cells", 1_000_000);
    for (int i = 0; i < 20_000; i++) {
      assertTrue(cells.getArrayElement(i).hasMembers());
    }
    assertThrows(PolyglotException.class, () -> EXPOSED.invokeMember("cells", 10_000_000));
  }

  @Test
  void evaluatedSourceHasTheLibrary() {
    String source = "dev.granita.value.ValueArrays.isFlat(new guest.values.Exposed.Cell[1])";
    assertTrue(CONTEXT.eval("granita", source).asBoolean());
  }
}
