package dev.granita.tck.harness;

import java.util.List;
import java.util.Optional;

/** What a program did. Standard error is kept to explain a failure, and is not compared. */
public record Outcome(String output, int status, String errors) {
  /** The status of a process that had to be ended. No real one is negative. */
  static final int TIMED_OUT = -1;

  /** The first difference from the reference, if there is one. */
  public Optional<String> differenceFrom(Outcome reference) {
    if (output.equals(reference.output) && status == reference.status) {
      return Optional.empty();
    }
    List<String> expected = List.of(reference.output.split("\n", -1));
    List<String> actual = List.of(output.split("\n", -1));
    int line = 0;
    while (line < Math.min(expected.size(), actual.size())
        && expected.get(line).equals(actual.get(line))) {
      line++;
    }
    return Optional.of(
        "at line %s%n  HotSpot (%s): %s%n  Granita (%s): %s%n%s"
            .formatted(
                line + 1,
                reference.ending(),
                lineOf(expected, line),
                ending(),
                lineOf(actual, line),
                errors));
  }

  private String ending() {
    return status == TIMED_OUT ? "timed out" : "status " + status;
  }

  private static String lineOf(List<String> lines, int index) {
    return index < lines.size() ? lines.get(index) : "<end of output>";
  }
}
