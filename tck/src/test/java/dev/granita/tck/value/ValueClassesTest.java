package dev.granita.tck.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.granita.tck.harness.ApiPrograms;
import dev.granita.tck.harness.CheckRuns;
import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the programs in {@code guest.values}, flat and not, interpreted and compiled. */
class ValueClassesTest {
  static final List<Path> CLASS_PATH = ApiPrograms.classPathOf("tck/src/test/values");

  private static final String FLAT = "-Dflat=true";
  private static final String NOT_FLAT = "--granita.Flatten=false";
  private static final String ALL = "NoIdentity Restrictions Misuse Flatness Survival Modes";

  @TestFactory
  Stream<DynamicTest> interpreted() {
    return check(Vm.INTERPRETED, FLAT, ALL);
  }

  @TestFactory
  Stream<DynamicTest> interpretedAndNotFlat() {
    return check(Vm.INTERPRETED, NOT_FLAT, ALL);
  }

  @TestFactory
  Stream<DynamicTest> compiled() {
    return check(Vm.COMPILED, FLAT, "FirstValue Footprint NoIdentity Restrictions Modes Races");
  }

  @TestFactory
  Stream<DynamicTest> compiledAndNotFlat() {
    return check(Vm.COMPILED, NOT_FLAT, "FirstValue Modes Races");
  }

  @Test
  void arraysDoWhatThoseOfHotSpotDo() {
    String program = "guest.values.OrdinaryArrays";
    Outcome expected =
        new Runner(Vm.HOTSPOT, List.of(CLASS_PATH.getFirst(), ApiPrograms.API)).run(program);
    assertEquals(0, expected.status(), expected.errors());
    for (String option : List.of(FLAT, NOT_FLAT)) {
      Outcome actual = new Runner(Vm.INTERPRETED, CLASS_PATH).with(option).run(program);
      assertEquals(expected.output(), actual.output(), actual.errors());
    }
  }

  @Test
  void aSourceFileNeedsNoJar() {
    Path source = GuestClasses.checkout().resolve("examples/Particles.java");
    Outcome outcome = new Runner(Vm.INTERPRETED, List.of(Path.of("."))).run(source.toString());
    assertEquals(
        "flat: true\nsame: true\nParticle[x=3, y=-6]\n", outcome.output(), outcome.errors());
  }

  private static Stream<DynamicTest> check(Vm vm, String option, String classes) {
    return CheckRuns.run(
        new Runner(vm, CLASS_PATH).with(option), "guest.values", classes.split(" "));
  }
}
