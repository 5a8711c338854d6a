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

/** The time to enter and exit a monitor, in each of the ways that {@link LockLoops} has. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class MonitorBenchmark {
  @Param({"lockWord", "nursery", "nurseryMiss", "recursive", "fresh", "contended"})
  public String loop;

  private GuestWorker guest;

  @Setup
  public void start() throws IOException, URISyntaxException {
    guest = new GuestWorker(LockLoops.class, loop);
  }

  @Benchmark
  @OperationsPerInvocation(LockLoops.OPERATIONS)
  public String enterAndExit() throws IOException {
    return guest.work();
  }

  @TearDown
  public void stop() throws IOException, InterruptedException {
    guest.stop();
  }
}
