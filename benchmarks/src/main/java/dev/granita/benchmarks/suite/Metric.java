package dev.granita.benchmarks.suite;

import java.util.function.ToDoubleFunction;

/** What a table shows of a measurement. Less is better in all. */
enum Metric {
  SECONDS("seconds for the whole process", Measurement::seconds),
  MEMORY("peak resident memory in MiB", measured -> measured.residentKibibytes() / 1024.0),
  OPERATION("nanoseconds an operation in the best round", Measurement::bestNanos),
  ROUND("milliseconds for the best round", measured -> measured.bestNanos() / 1e6);

  final String description;

  @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
  private final ToDoubleFunction<Measurement> reading;

  Metric(String description, ToDoubleFunction<Measurement> reading) {
    this.description = description;
    this.reading = reading;
  }

  double of(Measurement measurement) {
    return reading.applyAsDouble(measurement);
  }
}
