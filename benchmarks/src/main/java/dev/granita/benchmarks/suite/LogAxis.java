package dev.granita.benchmarks.suite;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Maps values to pixels, on a logarithmic scale that begins and ends at a power of ten. */
record LogAxis(int firstPower, int lastPower, int firstPixel, int lastPixel) {
  static LogAxis around(DoubleStream values, int firstPixel, int lastPixel) {
    DoubleSummaryStatistics powers = values.map(Math::log10).summaryStatistics();
    int first = (int) Math.floor(powers.getMin());
    int last = Math.max(first + 1, (int) Math.ceil(powers.getMax()));
    return new LogAxis(first, last, firstPixel, lastPixel);
  }

  long pixel(double value) {
    double share = (Math.log10(value) - firstPower) / (lastPower - firstPower);
    return Math.round(firstPixel + share * (lastPixel - firstPixel));
  }

  double[] ticks() {
    return IntStream.rangeClosed(firstPower, lastPower).mapToDouble(n -> Math.pow(10, n)).toArray();
  }
}
