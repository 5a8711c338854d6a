package guest.stress;

import static guest.support.Cases.all;

import guest.support.Race;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.function.Consumer;

/** The orders that volatile and final fields, access modes and fences promise. */
public class Ordering {
  static class State {
    volatile int volatileX;
    volatile int volatileY;
    int x;
    int y;
    Frozen published;
    int seenFirst;
    int seenSecond;
  }

  static class Frozen {
    final int value;
    final int[] elements;

    Frozen(int value) {
      this.value = value;
      elements = new int[] {value};
    }
  }

  private static final VarHandle X = field("x");
  private static final VarHandle Y = field("y");

  private static VarHandle field(String name) {
    try {
      return MethodHandles.lookup().findVarHandle(State.class, name, int.class);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private static void race(
      String name, Consumer<State> first, Consumer<State> second, String... allowed)
      throws InterruptedException {
    new Race<>(name, State::new, first, second)
        .expect(s -> all(s.seenFirst, s.seenSecond), allowed);
  }

  /** Each thread writes one variable and reads the other. One of them must see a write. */
  private static void storeBuffering() throws InterruptedException {
    String[] allowed = {"[0, 1]", "[1, 0]", "[1, 1]"};
    race(
        "store buffering, volatile fields",
        s -> {
          s.volatileX = 1;
          s.seenFirst = s.volatileY;
        },
        s -> {
          s.volatileY = 1;
          s.seenSecond = s.volatileX;
        },
        allowed);
    race(
        "store buffering, volatile modes against a fence",
        s -> {
          X.setVolatile(s, 1);
          s.seenFirst = (int) Y.getVolatile(s);
        },
        s -> {
          Y.setOpaque(s, 1);
          VarHandle.fullFence();
          s.seenSecond = (int) X.getOpaque(s);
        },
        allowed);
  }

  /** A reader that sees the flag sees the data, even if it had read the data before. */
  private static void messagePassing() throws InterruptedException {
    String[] allowed = {"[0, 0]", "[0, 1]", "[1, 1]"};
    race(
        "message passing, release and acquire",
        s -> {
          s.x = 1;
          Y.setRelease(s, 1);
        },
        s -> {
          int early = s.x;
          int flag = (int) Y.getAcquire(s);
          s.seenSecond = s.x | early;
          s.seenFirst = flag;
        },
        allowed);
    race(
        "message passing, a volatile flag",
        s -> {
          s.x = 1;
          s.volatileY = 1;
        },
        s -> {
          int early = s.x;
          int flag = s.volatileY;
          s.seenSecond = s.x | early;
          s.seenFirst = flag;
        },
        allowed);
  }

  public static void main(String[] args) throws InterruptedException {
    storeBuffering();
    messagePassing();
    race(
        "final fields, published in a race",
        s -> s.published = new Frozen(1),
        s -> {
          Frozen seen = s.published;
          s.seenFirst = seen == null ? -1 : seen.value;
          s.seenSecond = seen == null ? -1 : seen.elements[0];
        },
        "[-1, -1]",
        "[1, 1]");
  }
}
