package dev.granita.benchmarks.suite;

import java.util.List;
import java.util.function.Predicate;

/**
 * Programs that share a geometric mean.
 *
 * @param part the name that selects this table, and perhaps others
 * @param granita the way in which Granita runs them
 */
record Table(String part, String title, Metric metric, Vm granita, List<Program> programs) {
  Table(String part, String title, Metric metric, List<Program> programs) {
    this(part, title, metric, Vm.GRANITA, programs);
  }

  List<Vm> vms() {
    return List.of(Vm.HOTSPOT, granita, Vm.ESPRESSO);
  }

  Table only(Predicate<Program> wanted) {
    return new Table(part, title, metric, granita, programs.stream().filter(wanted).toList());
  }
}
