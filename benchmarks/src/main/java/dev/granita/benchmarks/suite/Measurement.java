package dev.granita.benchmarks.suite;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What one process did. It is one line of the data file.
 *
 * @param output a checksum of what the process printed, apart from its timings
 * @param bestNanos the best round's time for an operation, or 0 for a program without rounds
 */
record Measurement(
    String program,
    Vm vm,
    Instant ended,
    Outcome outcome,
    double seconds,
    double cpuSeconds,
    long residentKibibytes,
    long output,
    double bestNanos,
    List<Point> curve) {
  static final String HEADER =
      "program\tvm\tended\toutcome\tseconds\tcpu_seconds\tresident_kib\toutput\tbest_ns\tcurve";

  enum Outcome {
    OK,
    FAILED,
    TIMEOUT
  }

  /** The time for an operation, some seconds after the first round began. */
  record Point(double seconds, double nanos) {
    static Point parse(String text) {
      String[] numbers = text.split(" ", -1);
      return new Point(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]));
    }
  }

  static Measurement parse(String line) {
    String[] cells = line.split("\t", -1);
    return new Measurement(
        cells[0],
        Vm.valueOf(cells[1].toUpperCase(Locale.ROOT)),
        Instant.parse(cells[2]),
        Outcome.valueOf(cells[3]),
        Double.parseDouble(cells[4]),
        Double.parseDouble(cells[5]),
        Long.parseLong(cells[6]),
        Long.parseLong(cells[7]),
        Double.parseDouble(cells[8]),
        Stream.of(cells[9].split(",")).filter(text -> !text.isEmpty()).map(Point::parse).toList());
  }

  String line() {
    String points = curve.stream().map(p -> p.seconds() + " " + p.nanos()).collect(joining(","));
    Object[] cells = {
      program, vm, ended, outcome, seconds, cpuSeconds, residentKibibytes, output, bestNanos, points
    };
    return Stream.of(cells).map(Object::toString).collect(joining("\t"));
  }

  boolean succeeded() {
    return outcome == Outcome.OK;
  }
}
