package dev.granita.benchmarks.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Writes {@code report.md} and its plots, from the measurements that there are. */
final class Report {
  private final Path folder;
  private final Results results;
  private final StringBuilder text = new StringBuilder();

  private Report(Path folder, Results results) {
    this.folder = folder;
    this.results = results;
  }

  /** Returns the report's text. */
  static String write(Path folder, List<Table> tables, Results results) throws IOException {
    List<Comparison> comparisons =
        tables.stream()
            .map(table -> new Comparison(table, results))
            .filter(comparison -> !comparison.measurements().isEmpty())
            .toList();
    if (comparisons.isEmpty()) {
      throw new SuiteException("nothing that is selected has been measured in " + folder);
    }
    var report = new Report(folder, results);
    report.summary(comparisons);
    for (Comparison comparison : comparisons) {
      report.section(comparison);
    }
    Files.writeString(folder.resolve("report.md"), report.text);
    return report.text.toString();
  }

  private void summary(List<Comparison> comparisons) {
    List<Instant> times =
        comparisons.stream()
            .flatMap(comparison -> comparison.measurements().stream())
            .map(Measurement::ended)
            .sorted()
            .toList();
    text.append(
        """
        # Benchmarks

        Measured from %s to %s. Each ratio is a geometric mean, with its worst row beside it.

        | Work | Espresso / Granita | Least | Granita / HotSpot | Most |
        | --- | ---: | ---: | ---: | ---: |
        """
            .formatted(times.getFirst(), times.getLast()));
    comparisons.forEach(comparison -> text.append(comparison.summaryRow()));
  }

  private void section(Comparison comparison) throws IOException {
    Table table = comparison.table;
    text.append("\n## " + table.title() + "\n\nThe figures are " + table.metric().description);
    text.append(".\n\n").append(comparison.markdown());
    String separator = "\n";
    for (Program program : table.programs()) {
      List<Measurement> runs =
          table.vms().stream().flatMap(vm -> results.valid(program, vm).stream()).toList();
      if (!runs.isEmpty() && (program.mode() == Mode.PEAK || program.mode() == Mode.REPEATED)) {
        text.append(separator).append(plot(table, program, runs));
        separator = "";
      }
    }
  }

  /** Returns the Markdown that shows the plot. */
  private String plot(Table table, Program program, List<Measurement> runs) throws IOException {
    String unit = table.metric() == Metric.ROUND ? "a round" : "an operation";
    String title = program.name() + ": time for " + unit;
    String file = "curves/" + program.name() + "-" + table.part() + ".svg";
    Files.createDirectories(folder.resolve("curves"));
    Files.writeString(folder.resolve(file), WarmUpPlot.draw(title, runs));
    return "![" + title + "](" + file + ")\n";
  }
}
