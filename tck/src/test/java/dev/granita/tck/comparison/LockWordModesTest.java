package dev.granita.tck.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Vm;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No choice of lock words changes what a program computes. Other tests cover the default. */
class LockWordModesTest {
  private static final List<String> PROGRAMS =
      List.of("guest.threads.MonitorStress", "guest.threads.MonitorLimits");

  private static Map<String, Outcome> reference;

  @BeforeAll
  static void runOnHotSpot() {
    reference = GuestClasses.get().on(Vm.HOTSPOT).runTogether(PROGRAMS);
    reference.values().forEach(outcome -> assertEquals(0, outcome.status(), outcome::errors));
  }

  @ParameterizedTest
  @CsvSource({
    "INTERPRETED, mode=all",
    "INTERPRETED, mode=minimizeFootprint",
    "COMPILED, mode=all",
    "COMPILED, mode=minimizeFootprint"
  })
  void computesTheSame(Vm vm, String entries) {
    GuestClasses.get()
        .on(vm)
        .with("-Xlockword:" + entries)
        .runTogether(PROGRAMS)
        .forEach(
            (name, outcome) ->
                outcome
                    .differenceFrom(reference.get(name))
                    .map(text -> name + " " + text)
                    .ifPresent(Assertions::fail));
  }
}
