package guest.memory;

import static guest.support.Cases.all;
import static guest.support.Cases.once;
import static guest.support.Cases.outcome;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import guest.support.Threads;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Memory segments, and the arenas that bound their lives. */
public class Segments {
  public static void main(String[] args) {
    once(
        "confined",
        () -> {
          MemorySegment segment;
          Object[] open;
          try (Arena arena = Arena.ofConfined()) {
            segment = arena.allocateFrom(JAVA_INT, 1, 2, 3, 4);
            MemorySegment.copy(segment, 0, segment, 4, 8);
            open =
                all(
                    segment.toArray(JAVA_INT),
                    arena.allocateFrom("tëxt").getString(0),
                    arena.allocate(1, 256).address() % 256,
                    segment.mismatch(MemorySegment.ofArray(new int[] {1, 1, 7})),
                    segment.asByteBuffer().get(12),
                    Threads.start(() -> segment.get(JAVA_INT, 0)).result(),
                    outcome(() -> segment.get(JAVA_INT, 16)).split("\\(")[0]);
          }
          return all(open, outcome(() -> segment.get(JAVA_INT, 0)));
        });
    once("automatic", () -> Arena.ofAuto().allocate(100).fill((byte) 1).get(JAVA_LONG, 88));
    once(
        "closed under a writer",
        () -> {
          Arena arena = Arena.ofShared();
          MemorySegment shared = arena.allocate(JAVA_LONG);
          Threads.Task writer =
              Threads.start(
                  () -> {
                    while (true) {
                      shared.set(JAVA_LONG, 0, -1L);
                    }
                  });
          while (shared.get(JAVA_LONG, 0) == 0) {
            Thread.sleep(1);
          }
          arena.close();
          try (Arena next = Arena.ofConfined()) {
            MemorySegment successor = next.allocate(JAVA_LONG);
            return all(writer.result().split("\\(")[0], successor.get(JAVA_LONG, 0));
          }
        });
  }
}
