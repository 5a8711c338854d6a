package dev.granita.benchmarks.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.granita.benchmarks.suite.Measurement.Outcome;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Runs programs in processes of their own, under GNU time, which knows their peak memory. */
final class Runner {
  private final Path root;
  private final Options options;
  private final Path outputs;
  private final Map<Program, List<String>> arguments = new HashMap<>();
  private final Set<Vm> prepared = new HashSet<>();

  Runner(Path root, Options options, Path outputs) {
    this.root = root;
    this.options = options;
    this.outputs = outputs;
  }

  /** The median of several runs, or the first that fails or prints something else. */
  Measurement measure(Program program, Vm vm) throws IOException, InterruptedException {
    List<String> command = command(program, vm);
    List<Measurement> runs = new ArrayList<>();
    while (runs.size() < Math.max(options.runs, program.mode().leastRuns())) {
      Measurement run = runOnce(program, vm, command);
      runs.add(run);
      if (!run.succeeded() || run.output() != runs.getFirst().output()) {
        return run;
      }
    }
    Metric metric = program.mode().hasRounds() ? Metric.OPERATION : Metric.SECONDS;
    runs.sort(Comparator.comparingDouble(metric::of));
    return runs.get(runs.size() / 2);
  }

  /** Everything is built and fetched here, so that none of it is timed. */
  private List<String> command(Program program, Vm vm) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(options.command(vm).toString()));
    if (prepared.add(vm)) {
      prepare(List.of(command.getFirst(), vm.preparingFlag));
    }
    if (!arguments.containsKey(program)) {
      String printed = prepare(program.command("benchmarks/peers/arguments"));
      arguments.put(program, printed.lines().toList());
    }
    if (program.mode() == Mode.INTERPRETED) {
      command.add(vm.interpreterFlag());
    }
    if (program.mode().hasRounds()) {
      command.add("-Dprobe.seconds=" + program.mode().seconds(options.peakSeconds, vm));
      command.add("-Dprobe.curve=true");
    }
    command.addAll(arguments.get(program));
    return command;
  }

  private String prepare(List<String> command) throws IOException, InterruptedException {
    Process process = inCheckout(command).redirectError(Redirect.INHERIT).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new SuiteException("this command failed: " + String.join(" ", command));
    }
    return printed;
  }

  private Measurement runOnce(Program program, Vm vm, List<String> command)
      throws IOException, InterruptedException {
    String name = program.id() + "." + vm;
    Path output = outputs.resolve(name + ".out");
    Path usage = outputs.resolve(name + ".usage");
    ProcessBuilder builder = inCheckout(List.of("time", "-qf", "%U %S %M", "-o", usage.toString()));
    builder.command().addAll(command);
    builder.redirectOutput(output.toFile()).redirectError(outputs.resolve(name + ".err").toFile());

    long start = System.nanoTime();
    Outcome outcome = await(builder.start());
    long nanos = System.nanoTime() - start;

    Printout printout = Printout.of(Files.readAllBytes(output));
    if (outcome == Outcome.OK && program.mode().hasRounds() && printout.curve().isEmpty()) {
      outcome = Outcome.FAILED;
    }
    String[] used = Files.readString(usage).strip().split(" ", -1);
    return new Measurement(
        program.id(),
        vm,
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        outcome,
        Math.round(nanos / 1e6) / 1e3,
        Math.round((Double.parseDouble(used[0]) + Double.parseDouble(used[1])) * 100) / 100.0,
        Long.parseLong(used[2]),
        printout.checksum(),
        printout.bestNanos(),
        printout.curve());
  }

  private Outcome await(Process time) throws InterruptedException {
    if (time.waitFor(options.limitSeconds, TimeUnit.SECONDS)) {
      return time.exitValue() == 0 ? Outcome.OK : Outcome.FAILED;
    }
    time.descendants().forEach(ProcessHandle::destroyForcibly);
    time.waitFor();
    return Outcome.TIMEOUT;
  }

  private ProcessBuilder inCheckout(List<String> command) {
    return new ProcessBuilder(new ArrayList<>(command)).directory(root.toFile());
  }
}
