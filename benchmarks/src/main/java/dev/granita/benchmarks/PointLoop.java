package dev.granita.benchmarks;

import dev.granita.value.ValueArrays;
import dev.granita.value.ValueClass;
import java.io.IOException;
import java.util.SplittableRandom;

/** The program of {@link ValueBenchmark}. On HotSpot its array is an ordinary one. */
public final class PointLoop {
  static final int LENGTH = 10_000_000;

  @ValueClass
  record Point(int x, int y) {}

  private final Point[] points =
      ValueArrays.newNullRestrictedAtomic(Point.class, LENGTH, new Point(0, 0));

  PointLoop() {
    for (int i = 0; i < LENGTH; i++) {
      points[i] = new Point(i, i % 7);
    }
  }

  public static void main(String[] args) throws IOException {
    PointLoop loop = new PointLoop();
    loop.arrange(args[0]);
    while (System.in.read() >= 0) {
      System.out.println(loop.sum());
    }
  }

  /** A copying collector would put the points back in the array's order, so they get old first. */
  void arrange(String order) {
    System.gc();
    SplittableRandom random = new SplittableRandom(1);
    for (int i = order.equals("shuffled") ? LENGTH - 1 : 0; i > 0; i--) {
      int other = random.nextInt(i + 1);
      Point point = points[i];
      points[i] = points[other];
      points[other] = point;
    }
  }

  long sum() {
    long sum = 0;
    for (Point point : points) {
      sum += point.x() + point.y();
    }
    return sum;
  }
}
