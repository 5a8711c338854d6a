package dev.granita.tck.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Vm;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No choice of lock words changes what a program computes. Other tests cover the default. */
class LockWordModesTest {
  private static final String PROGRAM = "guest.threads.MonitorStress";

  private static Outcome reference;

  @BeforeAll
  static void runOnHotSpot() {
    reference = GuestClasses.get().on(Vm.HOTSPOT).run(PROGRAM);
    assertEquals(0, reference.status(), reference::errors);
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
        .run(PROGRAM)
        .differenceFrom(reference)
        .ifPresent(Assertions::fail);
  }
}
