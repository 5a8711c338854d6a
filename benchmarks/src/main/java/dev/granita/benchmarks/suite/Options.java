package dev.granita.benchmarks.suite;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The suite's command line. */
final class Options {
  static final String USAGE =
      """
      Usage: benchmarks/suite [OPTION]...
        --parts=A,B      startup, applications, memory, held-out, peak, interpreter, threads,
                         warmup, context
        --programs=A,B   such as h2, Hello or everyday.map
        --sizes=A,B      small, large
        --vms=A,B        hotspot, granita, embedded, espresso
        --granita=PATH   runs Granita with this command, in place of bin/granita
        --runs=N         keeps the median of N runs (default 1, and at least 3 for start-up)
        --seconds=N      the time for a peak figure (default 24)
        --limit=N        ends a process after N seconds (default 300)
        --out=FOLDER     holds the data, the report and the plots (default benchmarks/target/suite)
        --resume         skips what the data file already has
        --report         runs nothing, and writes the report from the data file
      A list that is left out selects everything.""";

  private static final Set<String> FLAGS = Set.of("resume", "report", "help");
  private static final Set<String> WITH_VALUE =
      Set.of("parts", "programs", "sizes", "vms", "granita", "runs", "seconds", "limit", "out");

  private final Path root;
  private final Map<String, String> values = new HashMap<>();
  final int runs;
  final int peakSeconds;
  final int limitSeconds;

  Options(Path root, List<String> arguments) {
    this.root = root;
    for (String argument : arguments) {
      String[] option = argument.replaceFirst("^--", "").split("=", 2);
      if (!(option.length == 1 ? FLAGS : WITH_VALUE).contains(option[0])) {
        throw new SuiteException("unknown option: " + argument + "\n" + USAGE);
      }
      values.put(option[0], option[option.length - 1]);
    }
    runs = positive("runs", 1);
    peakSeconds = positive("seconds", 24);
    limitSeconds = positive("limit", 300);
  }

  boolean has(String flag) {
    return values.containsKey(flag);
  }

  Path folder() {
    return path("out", "benchmarks/target/suite");
  }

  Path command(Vm vm) {
    return path(vm.toString(), vm.script);
  }

  Set<String> vms() {
    return chosen("vms", Stream.of(Vm.values()));
  }

  /** The chosen rows of the chosen tables. */
  List<Table> select(List<Table> tables) {
    Set<String> parts = chosen("parts", tables.stream().map(Table::part));
    Set<String> sizes = chosen("sizes", Stream.of(Mode.SMALL, Mode.LARGE));
    Set<String> names =
        chosen("programs", tables.stream().flatMap(t -> t.programs().stream()).map(Program::name));
    return tables.stream()
        .filter(table -> parts.contains(table.part()))
        .map(table -> table.only(program -> names.contains(program.name())))
        .map(table -> table.only(p -> !p.mode().isSize() || sizes.contains(p.mode().toString())))
        .filter(table -> !table.programs().isEmpty())
        .toList();
  }

  private Set<String> chosen(String option, Stream<?> choices) {
    List<String> known = choices.map(Object::toString).distinct().toList();
    String value = values.get(option);
    List<String> chosen = value == null ? known : List.of(value.split(",", -1));
    for (String name : chosen) {
      if (!known.contains(name)) {
        throw new SuiteException(
            "--" + option + " has no \"" + name + "\". Choose from " + String.join(", ", known));
      }
    }
    return Set.copyOf(chosen);
  }

  private Path path(String option, String inCheckout) {
    String value = values.get(option);
    return value == null ? root.resolve(inCheckout) : Path.of(value).toAbsolutePath();
  }

  private int positive(String option, int usual) {
    String value = values.getOrDefault(option, Integer.toString(usual));
    if (!value.matches("[1-9][0-9]{0,5}")) {
      throw new SuiteException("--" + option + " needs a positive number, not \"" + value + "\"");
    }
    return Integer.parseInt(value);
  }
}
