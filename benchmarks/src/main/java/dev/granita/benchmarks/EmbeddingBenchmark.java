package dev.granita.benchmarks;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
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

/** Opening a context, and a call in each direction. The same code runs on Espresso. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class EmbeddingBenchmark {
  private static final int CALLBACKS = 1000;

  @State(Scope.Benchmark)
  public static class Vm {
    /** Espresso's id is {@code java}. */
    @Param("granita")
    public String language;

    Context open() throws URISyntaxException {
      Path classPath =
          Path.of(Calculator.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Context.Builder builder =
          Context.newBuilder(language)
              .allowAllAccess(true)
              .option(language + ".Classpath", classPath.toString());
      if (language.equals("java")) {
        // Espresso takes a host object only for the interfaces that it was told of.
        builder
            .option("java.Polyglot", "true")
            .option("java.PolyglotInterfaceMappings", IntUnaryOperator.class.getName());
      }
      return builder.build();
    }

    Value calculatorIn(Context context) {
      return context.getBindings(language).getMember(Calculator.class.getName());
    }
  }

  @State(Scope.Thread)
  public static class Open {
    Context context;
    Value type;
    Value instance;
    Value increment;
    int operand = 1000;
    String text = "twelve chars";

    @Setup
    public void open(Vm vm) throws URISyntaxException {
      context = vm.open();
      type = vm.calculatorIn(context);
      instance = type.newInstance();
      increment = context.asValue(new Increment());
    }

    @TearDown
    public void close() {
      context.close();
    }
  }

  /** The host code that the guest calls. */
  public static final class Increment implements IntUnaryOperator {
    @Override
    public int applyAsInt(int value) {
      return value + 1;
    }
  }

  /** From the builder, through the first call, to the end of {@code close}. */
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @OutputTimeUnit(TimeUnit.MILLISECONDS)
  @Warmup(iterations = 8)
  @Measurement(iterations = 8)
  public int openContext(Vm vm) throws URISyntaxException {
    try (Context context = vm.open()) {
      return vm.calculatorIn(context).invokeMember("add", 1, 2).asInt();
    }
  }

  @Benchmark
  public int hostToGuest(Open open) {
    return open.type.invokeMember("add", open.operand, open.operand).asInt();
  }

  @Benchmark
  public int hostToGuestWithString(Open open) {
    return open.instance.invokeMember("addLength", open.text).asInt();
  }

  @Benchmark
  @OperationsPerInvocation(CALLBACKS)
  public int guestToHost(Open open) {
    int count = open.type.invokeMember("repeat", open.increment, CALLBACKS).asInt();
    if (count != CALLBACKS) {
      throw new IllegalStateException("The guest counted " + count);
    }
    return count;
  }
}
