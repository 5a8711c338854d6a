package dev.granita.benchmarks;

import java.io.IOException;
import java.net.URISyntaxException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One element of a loop over ten million records of two ints, on Granita and on the host. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx1g")
@OperationsPerInvocation(PointLoop.LENGTH)
@SuppressWarnings("NullAway.Init")
public class ValueBenchmark {
  /** The order of the points in the array, against that in which they were made. */
  @State(Scope.Benchmark)
  public static class Points {
    @Param({"shuffled", "kept"})
    public String order;
  }

  /** The loop in a guest. */
  @State(Scope.Benchmark)
  public static class OnGranita {
    GuestWorker guest;

    @Setup
    public void start(Points points) throws IOException, URISyntaxException {
      guest = new GuestWorker(PointLoop.class, points.order);
      guest.work();
    }

    @TearDown
    public void stop() throws IOException, InterruptedException {
      guest.stop();
    }
  }

  /** The same class file, run by the host itself. */
  @State(Scope.Benchmark)
  public static class OnHotSpot {
    final PointLoop loop = new PointLoop();

    @Setup
    public void start(Points points) {
      loop.arrange(points.order);
    }
  }

  @Benchmark
  public String granita(OnGranita state) throws IOException {
    return state.guest.work();
  }

  @Benchmark
  public long hotSpot(OnHotSpot state) {
    return state.loop.sum();
  }
}
