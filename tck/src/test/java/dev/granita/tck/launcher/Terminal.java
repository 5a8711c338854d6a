package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs commands in one directory, and keeps all that a user would see of them. */
record Terminal(Path directory, Map<String, String> environment) {
  static final Path ROOT = Path.of(System.getProperty("granita.root"));
  static final Path DISTRIBUTION = ROOT.resolve("launcher/target/granita");
  static final String INPUT = "typed\r\n";

  private static final String JDK = System.getProperty("java.home");
  private static final Path GRANITA =
      Path.of(System.getProperty("granita.command", DISTRIBUTION + "/bin/granita"));
  private static final Duration PATIENCE = Duration.ofMinutes(4);

  record Result(int status, String stdout, String stderr) {}

  Terminal(Path directory) {
    this(directory, Map.of("JAVA_HOME", JDK));
  }

  Terminal with(String variable, String value) {
    Map<String, String> extended = new HashMap<>(environment);
    extended.put(variable, value);
    return new Terminal(directory, extended);
  }

  Result granita(String... arguments) throws Exception {
    return run(GRANITA, arguments);
  }

  Result jdkTool(String name, String... arguments) throws Exception {
    return run(Path.of(JDK, "bin", name), arguments);
  }

  /** The status guards against both failing for some other reason than the one under test. */
  void assertSameAsJava(int status, String... arguments) throws Exception {
    Result expected = jdkTool("java", arguments);
    assertEquals(status, expected.status(), expected::toString);
    assertEquals(expected, granita(arguments));
  }

  /** Starts Granita with its output on a pipe, for a test that acts while the program runs. */
  Process startGranita(String... arguments) throws IOException {
    return builderOf(GRANITA, arguments).redirectErrorStream(true).start();
  }

  private ProcessBuilder builderOf(Path program, String... arguments) {
    List<String> command =
        Stream.concat(Stream.of(program.toString()), Stream.of(arguments)).toList();
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().remove("CLASSPATH");
    builder.environment().putAll(environment);
    return builder;
  }

  Result run(Path program, String... arguments) throws IOException, InterruptedException {
    Path streams = Files.createTempDirectory(directory, "streams");
    Path stdout = streams.resolve("stdout");
    Path stderr = streams.resolve("stderr");
    ProcessBuilder builder =
        builderOf(program, arguments)
            .redirectInput(Files.writeString(streams.resolve("stdin"), INPUT).toFile())
            .redirectOutput(stdout.toFile())
            .redirectError(stderr.toFile());
    Process process = builder.start();
    try {
      assertTrue(process.waitFor(PATIENCE), () -> builder.command() + " hangs");
      return new Result(process.exitValue(), Files.readString(stdout), Files.readString(stderr));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
