package guest.values;

import static guest.support.Checks.equal;

import dev.granita.value.NullRestricted;
import dev.granita.value.ValueArrays;
import guest.values.Samples.Pair;
import guest.values.Samples.Point;
import guest.values.Samples.Small;
import guest.values.Samples.Vector;
import guest.values.Samples.Wide;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;

/** An atomic value never tears, and no update of one is lost. */
public final class Races {
  private static final int UPDATES = 20_000;
  private static final VarHandle ELEMENT = MethodHandles.arrayElementVarHandle(Object[].class);
  private static final VarHandle POINT = handle("point");

  @NullRestricted private Point point;
  @NullRestricted private Wide wide;
  @NullRestricted private volatile Vector vector;
  private final Point[] points =
      ValueArrays.newNullRestrictedNonAtomic(Point.class, 2, new Point(0, 0));
  private final Vector[] vectors =
      ValueArrays.newNullRestrictedAtomic(Vector.class, 1, new Vector(0, 0, 0));
  private final Small[] smalls = new Small[1];
  private final Pair[] pairs =
      ValueArrays.newNullRestrictedAtomic(Pair.class, 2, new Pair((byte) 0, true));

  private Races() {
    point = new Point(0, 0);
    wide = new Wide(0, 0);
    vector = new Vector(0, 0, 0);
    super();
  }

  private static VarHandle handle(String name) {
    try {
      return MethodHandles.lookup().unreflectVarHandle(Races.class.getDeclaredField(name));
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  /** Two threads each take many steps, with numbers that differ in all bits. */
  private static void race(IntConsumer step) throws Exception {
    try (var threads = Executors.newFixedThreadPool(2)) {
      for (var result : threads.invokeAll(List.of(steps(step, 0), steps(step, -1)))) {
        result.get();
      }
    }
  }

  private static Callable<Void> steps(IntConsumer step, int mask) {
    return () -> {
      for (int i = 0; i < UPDATES; i++) {
        step.accept(i ^ mask);
      }
      return null;
    };
  }

  public static void nothingTears() throws Exception {
    Races shared = new Races();
    race(
        number -> {
          shared.write(number);
          equal(true, shared.isWhole());
        });
  }

  private void write(int number) {
    point = new Point(number, number);
    wide = new Wide(number, number);
    vector = vectors[0] = new Vector(number, number, number);
    points[0] = new Point(number, number);
    System.arraycopy(points, 0, points, 1, 1);
    smalls[0] = number % 3 == 0 ? null : new Small(number, (short) number);
  }

  private boolean isWhole() {
    Wide seen = wide;
    Small small = smalls[0];
    return isWhole(point)
        && isWhole((Point) POINT.compareAndExchange(this, point, new Point(7, 7)))
        && isWhole(points[0])
        && isWhole(points[1])
        && isWhole(vector)
        && isWhole(vectors[0])
        && seen.first() == seen.second()
        && (small == null || (short) small.number() == small.part());
  }

  private static boolean isWhole(Point point) {
    return point.x() == point.y();
  }

  private static boolean isWhole(Vector vector) {
    return vector.x() == vector.y() && vector.y() == vector.z();
  }

  public static void noUpdateIsLost() throws Exception {
    Races shared = new Races();
    race(number -> shared.increment(number < 0 ? 1 : 0));
    equal(new Point(2 * UPDATES, -2 * UPDATES), shared.point);
    equal(new Vector(2 * UPDATES, 0, 0), shared.vectors[0]);
    Pair last = new Pair((byte) UPDATES, true);
    equal(List.of(last, last), List.of(shared.pairs));
  }

  /** The two threads' pairs are neighbours in one word of the host. */
  private void increment(int thread) {
    Point old;
    do {
      old = (Point) POINT.getVolatile(this);
    } while (!POINT.compareAndSet(this, old, new Point(old.x() + 1, old.y() - 1)));
    float x;
    do {
      x = ((Vector) ELEMENT.getAcquire(vectors, 0)).x();
    } while (!ELEMENT.compareAndSet(vectors, 0, new Vector(x, 0, 0), new Vector(x + 1, 0, 0)));
    ELEMENT.getAndSet(pairs, thread, new Pair((byte) (pairs[thread].first() + 1), true));
  }
}
