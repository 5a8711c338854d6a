package guest.values;

import static guest.support.Checks.equal;

import dev.granita.continuation.Continuation;
import dev.granita.value.ValueArrays;
import guest.values.Samples.Line;
import guest.values.Samples.Point;
import guest.values.Samples.Reading;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;

/** Values come through a freeze and serialization. */
public final class Survival {
  public static void ofSerialization() throws Exception {
    for (IntFunction<?> make : Samples.ALL) {
      for (Object[] array : Samples.arraysOf(2, make.apply(1))) {
        array[1] = make.apply(2);
        Object[] copy = Samples.serializedCopy(array);
        equal(array.getClass(), copy.getClass());
        equal(List.of(array), List.of(copy));
      }
    }
    equal(true, new Reading(2) == Samples.serializedCopy(new Reading(2)));
  }

  private static int sum(Runnable pause) {
    Point[] points = ValueArrays.newNullRestrictedAtomic(Point.class, 20, new Point(1, 1));
    Line line = new Line(new Point(0, 0), new Point(0, 0));
    for (int i = 0; i < points.length; i++) {
      Point next = new Point(line.to().x() + points[i].x(), i);
      pause.run();
      line = new Line(line.to(), next);
    }
    equal(true, line == new Line(new Point(19, 18), new Point(20, 19)));
    return line.to().x();
  }

  public static void ofAFreeze() throws Exception {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      equal(20, threads.submit(() -> sum(Thread::yield)).get());
    }
  }

  private static int total;

  public static void ofAStoredContinuation() throws Exception {
    Continuation job =
        new Continuation(self -> total = sum((Runnable & Serializable) self::suspend));
    while (!job.isDone()) {
      job.resume();
      job = Samples.serializedCopy(job);
    }
    equal(20, total);
  }
}
