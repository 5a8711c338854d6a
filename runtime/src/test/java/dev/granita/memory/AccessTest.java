package dev.granita.memory;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.granita.classfile.Kind;
import dev.granita.memory.MemoryOperation.Action;
import dev.granita.memory.MemoryOperation.Order;
import org.junit.jupiter.api.Test;

class AccessTest {
  private static final long FIRST = Offsets.FIRST_ELEMENT;

  private final OffHeap offHeap = new OffHeap(null);

  @Test
  void aPrimitiveMayLieAnywhereWithinAPrimitiveArray() {
    byte[] bytes = new byte[9];
    assertNotNull(find(Action.GET, Kind.LONG, bytes, FIRST + 1, null));
    for (long offset : new long[] {FIRST - 1, FIRST + 2, Long.MAX_VALUE, Long.MIN_VALUE}) {
      assertNull(find(Action.GET, Kind.LONG, bytes, offset, null));
    }
    assertNull(find(Action.GET_AND_ADD, Kind.INT, bytes, FIRST + 1, 1));
  }

  @Test
  void referencesAreWholeElementsOfTheRightType() {
    String[] strings = {"a", "b"};
    assertEquals("b", run(Action.GET_AND_SET, Kind.REFERENCE, strings, FIRST + 4, null, "c"));
    assertEquals(
        "c", run(Action.COMPARE_AND_EXCHANGE, Kind.REFERENCE, strings, FIRST + 4, "b", "d"));
    assertNull(find(Action.PUT, Kind.REFERENCE, strings, FIRST, 1));
    assertNull(find(Action.GET, Kind.REFERENCE, strings, FIRST + 2, null));
    assertNull(find(Action.GET, Kind.REFERENCE, strings, FIRST + 8, null));
    assertNull(find(Action.GET, Kind.INT, strings, FIRST, null));
    assertNull(find(Action.GET, Kind.REFERENCE, new int[2], FIRST, null));
    assertNull(find(Action.GET, Kind.REFERENCE, null, offHeap.allocate(8), null));
  }

  @Test
  void subWordUpdatesLeaveTheirNeighboursAlone() {
    byte[] bytes = {1, 2, -1, 4};
    assertEquals(0, run(Action.COMPARE_AND_SET, Kind.BYTE, bytes, FIRST + 2, 2, 7));
    assertEquals(1, run(Action.COMPARE_AND_SET, Kind.BYTE, bytes, FIRST + 2, -1, -7));
    assertEquals(2, run(Action.GET_AND_ADD, Kind.BYTE, bytes, FIRST + 1, null, 127));
    assertArrayEquals(new byte[] {1, -127, -7, 4}, bytes);
    char[] chars = {1, 0xffff};
    assertEquals(0xffff, run(Action.GET_AND_XOR, Kind.CHAR, chars, FIRST + 2, null, 0xff));
    assertArrayEquals(new char[] {1, 0xff00}, chars);
  }

  @Test
  void floatsCompareByBitsAndAddByValue() {
    float[] floats = {-0f};
    assertEquals(-0f, run(Action.COMPARE_AND_EXCHANGE, Kind.FLOAT, floats, FIRST, 0f, 1f));
    assertEquals(-0f, run(Action.GET_AND_ADD, Kind.FLOAT, floats, FIRST, null, 1.5f));
    assertEquals(1.5f, floats[0]);
  }

  @Test
  void anAddressIsGoodUntilItsBlockIsFreed() {
    long address = offHeap.allocate(8);
    run(Action.PUT, Kind.LONG, null, address, null, 4L);
    assertEquals(4L, run(Action.GET_AND_ADD, Kind.LONG, null, address, null, 1L));
    assertEquals(5L, run(Action.GET, Kind.LONG, null, address, null, null));
    assertNull(find(Action.GET, Kind.LONG, null, address + 1, null));
    offHeap.free(address);
    assertNull(find(Action.GET, Kind.LONG, null, address, null));
  }

  @Test
  void rangesCopyAndSwap() {
    short[] shorts = new short[2];
    ByteRange range = ByteRange.at(offHeap, shorts, FIRST, 4, true);
    range.copyFrom(
        ByteRange.at(offHeap, new short[] {9, 0x0102, (short) 0x80ff}, FIRST + 2, 4, false));
    range.swapBytes(Kind.SHORT);
    assertArrayEquals(new short[] {0x0201, (short) 0xff80}, shorts);
  }

  private Access find(Action action, Kind kind, Object base, long offset, Object value) {
    return Access.find(
        new MemoryOperation(action, kind, Order.PLAIN), offHeap, base, offset, value);
  }

  private Object run(
      Action action, Kind kind, Object base, long offset, Object expected, Object value) {
    return find(action, kind, base, offset, value).perform(base, offset, expected, value);
  }
}
