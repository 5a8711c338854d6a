package dev.granita.tck.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs guest programs on one VM. Each process leaves its output under {@code tck/target/runs}. */
public record Runner(Vm vm, List<Path> classPath, List<String> options) {
  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(90);
  private static final long LONGEST_OUTPUT = 16 << 20;

  public Runner(Vm vm, List<Path> classPath) {
    this(vm, classPath, List.of());
  }

  /** The same runner, with the given options for the VM. */
  public Runner with(String... vmOptions) {
    return new Runner(vm, classPath, List.of(vmOptions));
  }

  /** Runs a program in a process of its own. */
  public Outcome run(String program, String... arguments) {
    return launch(program, List.of(arguments));
  }

  /** Runs programs in one process. If one of them ends it, those that are left get another. */
  public Map<String, Outcome> runTogether(List<String> programs) {
    Map<String, Outcome> outcomes = new LinkedHashMap<>();
    while (outcomes.size() < programs.size()) {
      List<String> left = programs.subList(outcomes.size(), programs.size());
      Outcome batch = launch("guest.support.Batch", left);
      String rest = batch.output();
      for (String program : left) {
        String marker = "=== end of " + program + "\n";
        int end = rest.indexOf(marker);
        if (end < 0) {
          outcomes.put(program, new Outcome(rest + "<unfinished>", batch.status(), batch.errors()));
          break;
        }
        // The last program answers for how the process ended.
        int status = program.equals(left.getLast()) ? batch.status() : 0;
        outcomes.put(program, new Outcome(rest.substring(0, end), status, batch.errors()));
        rest = rest.substring(end + marker.length());
      }
    }
    return outcomes;
  }

  private Outcome launch(String mainClass, List<String> arguments) {
    List<String> command = vm.command();
    command.addAll(options);
    command.add("-cp");
    command.add(String.join(File.pathSeparator, classPath.stream().map(Path::toString).toList()));
    command.add(mainClass);
    command.addAll(arguments);
    try {
      Path directory =
          GuestClasses.newDirectory("runs", vm + "-" + Path.of(mainClass).getFileName());
      Path output = directory.resolve("stdout");
      Path errors = directory.resolve("stderr");
      var builder =
          new ProcessBuilder(command)
              .directory(Files.createDirectory(directory.resolve("work")).toFile())
              .redirectOutput(output.toFile())
              .redirectError(errors.toFile());
      builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
      int status = await(builder.start(), output);
      return new Outcome(read(output), status, read(errors));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  /** Programs print as they go, so one that is silent for long has hung, on any machine. */
  private static int await(Process process, Path output) throws IOException, InterruptedException {
    try {
      process.getOutputStream().close();
      long printed = 0;
      while (!process.waitFor(LONGEST_SILENCE)) {
        long size = Files.size(output);
        if (size == printed || size > LONGEST_OUTPUT) {
          return Outcome.TIMED_OUT;
        }
        printed = size;
      }
      return process.exitValue();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  private static String read(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return new String(in.readNBytes((int) LONGEST_OUTPUT), UTF_8);
    }
  }
}
