package dev.granita.benchmarks.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** A table, filled with the measurements that there are. */
final class Comparison {
  final Table table;
  private final Results results;

  Comparison(Table table, Results results) {
    this.results = results;
    this.table =
        table.only(
            program -> table.vms().stream().anyMatch(v -> results.of(program, v).isPresent()));
  }

  List<Measurement> measurements() {
    return table.programs().stream()
        .flatMap(program -> table.vms().stream().flatMap(vm -> results.of(program, vm).stream()))
        .toList();
  }

  String markdown() {
    var text = new StringBuilder();
    text.append("| Program | HotSpot | Granita | Espresso");
    text.append(" | Espresso / Granita | Granita / HotSpot |\n");
    text.append("| --- | ---: | ---: | ---: | ---: | ---: |\n");
    for (Program program : table.programs()) {
      List<String> cells = new ArrayList<>(List.of(label(program)));
      table.vms().forEach(vm -> cells.add(cell(program, vm)));
      cells.add(cell(ratio(program, Vm.ESPRESSO, table.granita())));
      cells.add(cell(ratio(program, table.granita(), Vm.HOTSPOT)));
      text.append(row(cells));
    }
    if (table.programs().size() > 1) {
      text.append(row(List.of("Geometric mean", "", "", "", mean(leads()), mean(lags()))));
    }
    return text.toString();
  }

  String summaryRow() {
    return row(
        List.of(
            table.title(), mean(leads()), cell(leads().min()), mean(lags()), cell(lags().max())));
  }

  private DoubleStream leads() {
    return ratios(Vm.ESPRESSO, table.granita());
  }

  private DoubleStream lags() {
    return ratios(table.granita(), Vm.HOTSPOT);
  }

  private DoubleStream ratios(Vm over, Vm under) {
    return table.programs().stream().flatMapToDouble(it -> ratio(it, over, under).stream());
  }

  private OptionalDouble ratio(Program program, Vm over, Vm under) {
    Optional<Double> top = results.valid(program, over).map(table.metric()::of);
    Optional<Double> bottom = results.valid(program, under).map(table.metric()::of);
    return top.isPresent() && bottom.isPresent()
        ? OptionalDouble.of(top.get() / bottom.get())
        : OptionalDouble.empty();
  }

  /** A mean that leaves rows out says so. */
  private String mean(DoubleStream ratios) {
    var logarithms = ratios.map(Math::log).summaryStatistics();
    long count = logarithms.getCount();
    int rows = table.programs().size();
    if (count == 0) {
      return "";
    }
    String mean = Figures.rounded(Math.exp(logarithms.getAverage()));
    return count == rows ? mean : mean + " (" + count + " of " + rows + ")";
  }

  private String label(Program program) {
    return "`" + program.name() + "`" + (program.mode().isSize() ? ", " + program.mode() : "");
  }

  private String cell(Program program, Vm vm) {
    return results
        .valid(program, vm)
        .map(measured -> Figures.rounded(table.metric().of(measured)))
        .or(() -> results.of(program, vm).map(Comparison::fault))
        .orElse("");
  }

  private static String fault(Measurement invalid) {
    return invalid.succeeded() ? "differs" : invalid.outcome().name().toLowerCase(Locale.ROOT);
  }

  private static String cell(OptionalDouble ratio) {
    return ratio.isPresent() ? Figures.rounded(ratio.getAsDouble()) : "";
  }

  private static String row(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
