package guest.values;

import static guest.support.Checks.equal;

import com.sun.management.ThreadMXBean;
import dev.granita.value.NullRestricted;
import dev.granita.value.ValueArrays;
import guest.values.Samples.Point;
import guest.values.Samples.Vector;
import java.lang.management.ManagementFactory;

/** What flat values allocate, with the compiler on. */
public final class Footprint {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** What asking for the count may allocate. */
  private static final int NOISE = 100_000;

  private static final int LENGTH = 10_000_000;

  @NullRestricted private Point position;
  @NullRestricted private Vector speed;

  private Footprint() {
    position = new Point(0, 0);
    speed = new Vector(0, 0, 0);
    super();
  }

  private static long allocatedBy(Runnable work) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    work.run();
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }

  private static Point[] newPoints(int length) {
    return ValueArrays.newNullRestrictedAtomic(Point.class, length, new Point(1, 2));
  }

  public static void aPointTakesEightBytes() {
    allocatedBy(() -> newPoints(1));
    equal(0L, (allocatedBy(() -> newPoints(LENGTH)) - 8L * LENGTH) / NOISE);
  }

  public static void aCompiledLoopAllocatesNothing() {
    Footprint body = new Footprint();
    for (int i = 0; i < 30; i++) {
      body.move(newPoints(10));
    }
    Point[] points = newPoints(LENGTH);
    equal(0L, allocatedBy(() -> body.move(points)) / NOISE);
    equal(new Point(2, 1), points[LENGTH - 1]);
    equal(new Point(LENGTH + 300, 0), body.position);
  }

  private void move(Point[] points) {
    for (int i = 0; i < points.length; i++) {
      Point step = points[i];
      points[i] = new Point(step.y(), step.x());
      position = new Point(position.x() + step.x(), step == position ? 0 : position.y());
      speed = new Vector(speed.y(), speed.z(), step.x());
    }
  }
}
