package dev.granita.benchmarks;

import java.io.IOException;
import java.util.stream.Stream;

/** The guest program of {@link MonitorBenchmark}. */
public final class LockLoops {
  static final int OPERATIONS = 1_000_000;

  private static final Object[] OBJECTS = Stream.generate(Object::new).limit(4).toArray();
  private static final Object[] FEW_ARRAYS = Stream.generate(() -> new int[1]).limit(4).toArray();
  private static final Object[] ARRAYS = Stream.generate(() -> new int[1]).limit(1024).toArray();

  private static long counter;

  private LockLoops() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    while (System.in.read() >= 0) {
      counter = 0;
      run(args[0]);
      if (counter != OPERATIONS) {
        throw new AssertionError("counted " + counter);
      }
      System.out.println(counter);
    }
  }

  private static void run(String loop) throws InterruptedException {
    switch (loop) {
      case "lockWord" -> lockEach(OBJECTS, OPERATIONS);
      case "nursery" -> lockEach(FEW_ARRAYS, OPERATIONS);
      case "nurseryMiss" -> lockEach(ARRAYS, OPERATIONS);
      case "recursive" -> recursive();
      case "fresh" -> fresh();
      case "contended" -> contended();
      default -> throw new IllegalArgumentException(loop);
    }
  }

  private static void recursive() {
    synchronized (OBJECTS[0]) {
      lockEach(new Object[] {OBJECTS[0]}, OPERATIONS);
    }
  }

  @SuppressWarnings("JdkObsolete") // Its locks are the point.
  private static void fresh() {
    for (int i = 0; i < OPERATIONS; i++) {
      counter += new StringBuffer(4).append('x').length();
    }
  }

  private static void contended() throws InterruptedException {
    Object[] lock = {new Object()};
    Thread other = Thread.ofPlatform().start(() -> lockEach(lock, OPERATIONS / 2));
    lockEach(lock, OPERATIONS / 2);
    other.join();
  }

  private static void lockEach(Object[] locks, int operations) {
    for (int i = 0; i < operations; i++) {
      synchronized (locks[i & (locks.length - 1)]) {
        counter++;
      }
    }
  }
}
