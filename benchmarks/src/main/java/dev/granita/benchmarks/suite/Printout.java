package dev.granita.benchmarks.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.granita.benchmarks.suite.Measurement.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** What a program printed: a probe's timings, and a checksum of all the rest. */
record Printout(long checksum, double bestNanos, List<Point> curve) {
  private static final Pattern TIMING =
      Pattern.compile("^(?:after (\\S+)|\\S+) (\\S+) ns/op\n", Pattern.MULTILINE);

  static Printout of(byte[] output) {
    Matcher timing = TIMING.matcher(new String(output, ISO_8859_1));
    List<Point> curve = new ArrayList<>();
    double best = 0;
    while (timing.find()) {
      double nanos = Double.parseDouble(timing.group(2));
      if (timing.group(1) == null) {
        best = nanos;
      } else {
        curve.add(new Point(Double.parseDouble(timing.group(1)), nanos));
      }
    }
    var rest = new CRC32();
    rest.update(timing.replaceAll("").getBytes(ISO_8859_1));
    return new Printout(rest.getValue(), best, curve);
  }
}
