package dev.granita.memory;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;

class OffHeapTest {
  private final OffHeap memory =
      new OffHeap(
          new Quota() {
            private long left = 1 << 20;

            @Override
            public boolean tryReserve(long bytes) {
              boolean fits = bytes <= left;
              left -= fits ? bytes : 0;
              return fits;
            }

            @Override
            public void release(long bytes) {
              left += bytes;
            }
          });

  @Test
  void checksEveryAccess() {
    long address = memory.allocate(20);
    assertEquals(
        memory.slice(address + 12, 8).address(),
        memory.blockAt(address + 12, 8, true).hostAddress(address + 12));
    for (long bad : new long[] {0, -1, address - 1, address + 13, Long.MIN_VALUE, Long.MAX_VALUE}) {
      assertNull(memory.blockAt(bad, 8, false));
      assertThrows(BadAddressException.class, () -> memory.slice(bad, 8));
    }
    assertThrows(BadAddressException.class, () -> memory.slice(address, -1));
    assertThrows(BadAddressException.class, () -> memory.free(address + 8));
  }

  @Test
  void aFreedBlockIsBadButItsViewsStaySafe() {
    long address = memory.allocate(8);
    MemorySegment view = memory.slice(address, 8);
    view.set(JAVA_LONG, 0, 7);
    memory.free(address);
    assertNull(memory.blockAt(address, 1, false));
    assertThrows(BadAddressException.class, () -> memory.free(address));
    assertEquals(7, view.get(JAVA_LONG, 0));
  }

  @Test
  void keepsToTheQuota() {
    long all = memory.allocate(1 << 20);
    assertEquals(0, memory.allocate(1));
    assertEquals(0, memory.allocate(Long.MAX_VALUE));
    memory.free(all);
    assertEquals(0, memory.usedBytes());
    assertNotEquals(0, memory.allocate(1));
  }

  @Test
  void reallocationKeepsTheContents() {
    long[] addresses = new long[200];
    for (int i = 0; i < addresses.length; i++) {
      addresses[i] = memory.allocate(8);
      memory.slice(addresses[i], 8).set(JAVA_LONG, 0, i);
    }
    for (int i = 0; i < addresses.length; i++) {
      assertEquals(0, memory.reallocate(addresses[i], 1 << 21));
      assertEquals(i, memory.slice(memory.reallocate(addresses[i], 999), 999).get(JAVA_LONG, 0));
    }
  }

  @Test
  void aReadOnlyMappingRefusesWrites() {
    long address = memory.map(Arena.ofAuto().allocate(8).asReadOnly());
    assertNotNull(memory.blockAt(address, 8, false));
    assertNull(memory.blockAt(address, 8, true));
    assertThrows(BadAddressException.class, () -> memory.writableSlice(address, 8));
  }

  @Test
  void closingEndsEverything() {
    long address = memory.allocate(8);
    memory.close();
    assertNull(memory.blockAt(address, 8, false));
    assertEquals(0, memory.allocate(8));
  }
}
