package dev.granita.tck.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs guest classes through {@code guest.support.Checks}, and reports each check as a test. */
public final class CheckRuns {
  private CheckRuns() {}

  public static Stream<DynamicTest> run(Runner runner, String packageName, String... classes) {
    Outcome outcome =
        runner.run(
            "guest.support.Checks",
            Stream.of(classes).map(name -> packageName + "." + name).toArray(String[]::new));
    assertEquals(0, outcome.status(), outcome.errors());
    assertTrue(Stream.of(classes).allMatch(outcome.output()::contains), outcome.output());
    return outcome
        .output()
        .lines()
        .map(line -> line.split(": ", 2))
        .map(line -> dynamicTest(line[0], () -> assertEquals("ok", line[1], outcome.errors())));
  }
}
