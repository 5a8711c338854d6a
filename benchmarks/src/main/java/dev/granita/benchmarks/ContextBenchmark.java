package dev.granita.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.graalvm.polyglot.Context;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** What one more JVM costs in a warm host: open a context, boot the JDK, run a class, close. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 10)
@Measurement(iterations = 20)
@Fork(1)
public class ContextBenchmark {
  @Benchmark
  public void openAndRunMain() throws URISyntaxException {
    Path classPath =
        Path.of(Greeting.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    var output = new ByteArrayOutputStream();
    try (Context context =
        Context.newBuilder("granita")
            .allowAllAccess(true)
            .option("granita.Classpath", classPath.toString())
            .out(output)
            .build()) {
      context
          .getBindings("granita")
          .getMember("<launch>")
          .execute("class", Greeting.class.getName());
    }
    if (!output.toString(UTF_8).equals(Greeting.TEXT)) {
      throw new IllegalStateException("The guest printed: " + output.toString(UTF_8));
    }
  }
}
