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

/** One access through a {@code VarHandle} or {@code Unsafe}, in warm guest code. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class VarHandleBenchmark {
  @Param({
    "compareAndSet",
    "acquireRelease",
    "arrayView",
    "bufferView",
    "oneShape",
    "manyShapes",
    "unsafeCompareAndSet",
    "unsafeGetPut"
  })
  public String loop;

  private GuestWorker guest;

  @Setup
  public void start() throws IOException, URISyntaxException {
    guest = new GuestWorker(AccessLoops.class, loop);
  }

  @Benchmark
  @OperationsPerInvocation(AccessLoops.OPERATIONS)
  public String access() throws IOException {
    return guest.work();
  }

  @TearDown
  public void stop() throws IOException, InterruptedException {
    guest.stop();
  }
}
