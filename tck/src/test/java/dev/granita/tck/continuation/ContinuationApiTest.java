package dev.granita.tck.continuation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the checks in {@code guest.continuations}, and reports each as a test. */
class ContinuationApiTest {
  @TestFactory
  Stream<DynamicTest> interpreted() {
    return run(Vm.INTERPRETED, "Running", "Storing", "Reading");
  }

  @TestFactory
  Stream<DynamicTest> compiled() {
    return run(Vm.COMPILED, "Running");
  }

  private static Stream<DynamicTest> run(Vm vm, String... classes) {
    Outcome outcome =
        new Runner(vm, ApiPrograms.CLASS_PATH).run("guest.continuations.Checks", classes);
    assertEquals(0, outcome.status(), outcome.errors());
    assertTrue(Stream.of(classes).allMatch(outcome.output()::contains), outcome.output());
    return outcome
        .output()
        .lines()
        .map(line -> line.split(": ", 2))
        .map(line -> dynamicTest(line[0], () -> assertEquals("ok", line[1], outcome.errors())));
  }
}
