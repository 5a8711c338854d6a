package dev.granita.benchmarks.suite;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** How the report writes numbers. */
final class Figures {
  private Figures() {}

  /** Three significant digits: no measurement here is good for more. */
  static String rounded(double value) {
    BigDecimal digits = BigDecimal.valueOf(value).round(new MathContext(3));
    int decimals = value == 0 ? 0 : Math.max(0, 3 - (digits.precision() - digits.scale()));
    return String.format(Locale.ROOT, "%,." + decimals + "f", digits);
  }

  /** A duration in the largest unit of which it has at least one, such as {@code 20 µs}. */
  static String duration(double nanos) {
    List<String> units = List.of("ns", "µs", "ms", "s");
    int unit = Math.clamp((long) Math.floor(Math.log10(nanos) / 3), 0, units.size() - 1);
    BigDecimal count = BigDecimal.valueOf(nanos / Math.pow(1000, unit)).round(new MathContext(3));
    return count.stripTrailingZeros().toPlainString() + " " + units.get(unit);
  }
}
