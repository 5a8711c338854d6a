package dev.granita.benchmarks;

import java.util.concurrent.TimeUnit;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What each limit costs a guest that computes, and one that does nothing but allocate. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init")
public class LimitBenchmark {
  @Param({"none", "MaxHeap=64MB", "MaxHeap=1GB", "MaxCpuTime=1h", "MaxThreads=8"})
  public String limit;

  private Context context;
  private Value guest;

  /** The guest's side. */
  public static final class Work {
    private static final int STEPS = 100_000;
    private static final Object[] RECENT = new Object[1024];

    private Work() {}

    public static int compute() {
      int hash = 1;
      for (int i = 0; i < STEPS; i++) {
        hash = 31 * hash + (i ^ (hash >>> 7));
      }
      return hash;
    }

    public static int allocate() {
      for (int i = 0; i < STEPS; i++) {
        RECENT[i % RECENT.length] = new int[4];
      }
      return RECENT.length;
    }
  }

  @Setup
  public void open() {
    Context.Builder builder =
        Context.newBuilder("granita")
            .option("granita.Classpath", System.getProperty("java.class.path"));
    String[] option = limit.split("=", 2);
    if (option.length == 2) {
      builder.option("granita." + option[0], option[1]);
    }
    context = builder.build();
    guest = context.getBindings("granita").getMember(Work.class.getName());
  }

  @TearDown
  public void close() {
    context.close();
  }

  @Benchmark
  public int compute() {
    return guest.invokeMember("compute").asInt();
  }

  @Benchmark
  public int allocate() {
    return guest.invokeMember("allocate").asInt();
  }
}
