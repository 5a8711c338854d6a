package dev.granita.limit;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a context may use.
 *
 * @param heapBytes on and off the heap
 * @param cpuNanos of all threads together
 * @param threads the platform threads that the guest has running at once
 */
public record Limits(long heapBytes, long cpuNanos, long threads) {
  public static final long NONE = Long.MAX_VALUE;

  /** The JDK itself needs a few megabytes. */
  private static final long LEAST_HEAP_BYTES = 4 << 20;

  /** Reads a size such as {@code 64MB}, or {@code 64m} as in {@code -Xmx}. */
  public static long parseHeap(String text) {
    String expected = "granita.MaxHeap takes a size of at least 4MB, such as 64MB or 2GB";
    Matcher size = match(text.toUpperCase(Locale.ROOT), "(\\d{1,18}) ?([KMGT]?)B?", text, expected);
    int shift = size.group(2).isEmpty() ? 0 : 10 * ("KMGT".indexOf(size.group(2)) + 1);
    long count = Long.parseLong(size.group(1));
    if (count > Long.MAX_VALUE >> (shift + 2) || count << shift < LEAST_HEAP_BYTES) {
      throw invalid(text, expected);
    }
    return count << shift;
  }

  /** Reads a time such as {@code 500ms}, and gives it in nanoseconds. */
  public static long parseCpuTime(String text) {
    String expected = "granita.MaxCpuTime takes a positive time in ms, s, m, h or d, such as 500ms";
    Matcher time = match(text, "(\\d{1,12}(?:\\.\\d+)?) ?(ms|s|m|h|d)", text, expected);
    Duration unit =
        switch (time.group(2)) {
          case "ms" -> Duration.ofMillis(1);
          case "s" -> Duration.ofSeconds(1);
          case "m" -> Duration.ofMinutes(1);
          case "h" -> Duration.ofHours(1);
          default -> Duration.ofDays(1);
        };
    long nanos = (long) (Double.parseDouble(time.group(1)) * unit.toNanos());
    if (nanos == 0) {
      throw invalid(text, expected);
    }
    return nanos;
  }

  public static long parseThreads(String text) {
    String expected = "granita.MaxThreads takes a whole number, 0 or more";
    return Long.parseLong(match(text, "\\d{1,9}", text, expected).group());
  }

  private static Matcher match(String subject, String pattern, String text, String expected) {
    Matcher matcher = Pattern.compile(pattern).matcher(subject.strip());
    if (!matcher.matches()) {
      throw invalid(text, expected);
    }
    return matcher;
  }

  private static IllegalArgumentException invalid(String text, String expected) {
    return new IllegalArgumentException(expected + ", not '" + text + "'");
  }
}
