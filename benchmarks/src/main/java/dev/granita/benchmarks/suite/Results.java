package dev.granita.benchmarks.suite;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The data file. It only grows, and a later measurement takes the place of an earlier one. */
final class Results {
  private record Key(String program, Vm vm) {}

  private final Path file;
  private final Map<Key, Measurement> latest = new HashMap<>();

  Results(Path file) throws IOException {
    this.file = file;
    if (Files.notExists(file)) {
      Files.write(file, List.of(Measurement.HEADER));
    }
    List<String> lines = Files.readAllLines(file);
    for (int index = 1; index < lines.size(); index++) {
      try {
        keep(Measurement.parse(lines.get(index)));
      } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
        throw new SuiteException("line " + (index + 1) + " of " + file + " is no measurement");
      }
    }
  }

  void add(Measurement measurement) throws IOException {
    Files.write(file, List.of(measurement.line()), APPEND);
    keep(measurement);
  }

  Optional<Measurement> of(Program program, Vm vm) {
    return Optional.ofNullable(latest.get(new Key(program.id(), vm)));
  }

  /** The measurement, if it succeeded and printed what the reference did. */
  Optional<Measurement> valid(Program program, Vm vm) {
    return of(program, vm).filter(Measurement::succeeded).filter(it -> agrees(program, it));
  }

  /** The reference is HotSpot. Where that has not run, all the others must agree. */
  private boolean agrees(Program program, Measurement measurement) {
    boolean hasReference = of(program, Vm.HOTSPOT).filter(Measurement::succeeded).isPresent();
    return (hasReference ? List.of(Vm.HOTSPOT) : List.of(Vm.values()))
        .stream()
            .flatMap(vm -> of(program, vm).stream())
            .filter(Measurement::succeeded)
            .allMatch(other -> other.output() == measurement.output());
  }

  private void keep(Measurement measurement) {
    latest.put(new Key(measurement.program(), measurement.vm()), measurement);
  }
}
