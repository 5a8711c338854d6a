package dev.granita.benchmarks.suite;

import static dev.granita.benchmarks.suite.Metric.MEMORY;
import static dev.granita.benchmarks.suite.Metric.OPERATION;
import static dev.granita.benchmarks.suite.Metric.ROUND;
import static dev.granita.benchmarks.suite.Metric.SECONDS;
import static dev.granita.benchmarks.suite.Mode.INTERPRETED;
import static dev.granita.benchmarks.suite.Mode.LARGE;
import static dev.granita.benchmarks.suite.Mode.PEAK;
import static dev.granita.benchmarks.suite.Mode.REPEATED;
import static dev.granita.benchmarks.suite.Mode.SMALL;
import static dev.granita.benchmarks.suite.Mode.START;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the suite consists of. A program that is in several tables runs once. */
final class Catalogue {
  private static final List<String> LIBRARY = List.of("map", "sort", "stream", "regex");
  private static final List<String> SERVICES = List.of("exceptions", "reflection");
  private static final List<Program> OBJECTS =
      List.of(
          new Program("objects.tree", PEAK, "Trees"),
          new Program("objects.graph", PEAK, "Graphs"),
          new Program("objects.parser", PEAK, "Scripts"),
          new Program("objects.simulation", PEAK, "Workshop"));
  private static final List<Program> THREADS =
      List.of(
          new Program("threads.apart", PEAK, "TwoThreads"),
          new Program("threads.shared", PEAK, "TwoThreads"));

  /** These are also repeated in one process, and run through the Context API. */
  private static final List<String> SAMPLES = List.of("h2", "jackson");

  private Catalogue() {}

  static List<Table> tables(Path root) throws IOException {
    List<String> tuning = applications(root, "tuning");
    List<Program> heldOut = programs(applications(root, "held-out"), SMALL, LARGE);
    List<Program> start = programs(List.of("Hello", "Modern"), START);
    List<Program> whole = Stream.concat(start.stream(), programs(SAMPLES, SMALL).stream()).toList();
    List<Program> map = everyday(List.of("map"), PEAK);
    return List.of(
        new Table("startup", "Start-up", SECONDS, start),
        new Table("applications", "Applications, small", SECONDS, programs(tuning, SMALL)),
        new Table("applications", "Applications, large", SECONDS, programs(tuning, LARGE)),
        new Table("memory", "Memory of the applications", MEMORY, programs(tuning, SMALL, LARGE)),
        new Table("held-out", "Held-out applications", SECONDS, heldOut),
        new Table("held-out", "Memory of the held-out applications", MEMORY, heldOut),
        new Table("peak", "Peak, library work", OPERATION, everyday(LIBRARY, PEAK)),
        new Table("peak", "Peak, exceptions and reflection", OPERATION, everyday(SERVICES, PEAK)),
        new Table("peak", "Peak, object-heavy programs", OPERATION, OBJECTS),
        new Table("interpreter", "Interpreter alone", OPERATION, everyday(LIBRARY, INTERPRETED)),
        new Table("threads", "Two threads", OPERATION, THREADS),
        new Table("warmup", "Applications, repeated", ROUND, programs(SAMPLES, REPEATED)),
        new Table("context", "Context API, whole programs", SECONDS, Vm.EMBEDDED, whole),
        new Table("context", "Context API, peak", OPERATION, Vm.EMBEDDED, map));
  }

  private static List<String> applications(Path root, String use) throws IOException {
    return Files.readAllLines(root.resolve("benchmarks/workloads/applications")).stream()
        .map(line -> line.split(" +", -1))
        .filter(row -> row[2].equals(use))
        .map(row -> row[0])
        .toList();
  }

  private static List<Program> programs(List<String> names, Mode... modes) {
    return names.stream()
        .flatMap(name -> Stream.of(modes).map(mode -> new Program(name, mode)))
        .toList();
  }

  private static List<Program> everyday(List<String> figures, Mode mode) {
    return figures.stream().map(name -> new Program("everyday." + name, mode, "Everyday")).toList();
  }
}
