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
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the programs in {@code guest.values}, flat and not, interpreted and compiled. */
class ValueClassesTest {
  static final List<Path> CLASS_PATH = ApiPrograms.classPathOf("tck/src/test/values");

  private static final String PACKAGE = "guest.values";
  private static final String FLAT = "-Dflat=true";
  private static final String NOT_FLAT = "--granita.Flatten=false";
  private static final String LAYOUTS = "Restrictions Flatness Survival Modes Races";

  /** See {@code Modes}. */
  private static final int HOT = 2000;

  @TestFactory
  Stream<DynamicTest> interpreted() {
    return check(Vm.INTERPRETED, "NoIdentity Misuse " + LAYOUTS, FLAT);
  }

  @TestFactory
  Stream<DynamicTest> interpretedAndNotFlat() {
    return check(Vm.INTERPRETED, LAYOUTS, NOT_FLAT);
  }

  @TestFactory
  Stream<DynamicTest> compiled() {
    return check(Vm.COMPILED, "FirstValue Footprint NoIdentity Races", FLAT);
  }

  /** The variables are of every layout, those that hold references included. */
  @TestFactory
  Stream<DynamicTest> modesCompiled() {
    return check(
        Vm.COMPILED,
        "Modes",
        "--engine.CompileOnly=.onField,.onStatic,.onElement",
        "--engine.Inlining=false",
        "--engine.SingleTierCompilationThreshold=" + HOT,
        "-Dhot=" + HOT);
  }

  /** The second run has its classes from the cache, and has not verified them. */
  @TestFactory
  Stream<DynamicTest> withAnAotCache(@TempDir Path directory) {
    Path jar = directory.resolve("values.jar");
    ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
    String values = CLASS_PATH.getFirst().toString();
    String support = CLASS_PATH.getLast().toString();
    tool.run(
        System.out,
        System.err,
        "cf",
        jar.toString(),
        "-C",
        values,
        ".",
        "-C",
        support,
        "guest/support");
    Runner runner = new Runner(Vm.INTERPRETED, List.of(jar));
    Path cache = directory.resolve("values.aot");
    return Stream.of(
            runner.with(FLAT, "-XX:AOTCacheOutput=" + cache),
            runner.with(FLAT, "-XX:AOTMode=on", "-XX:AOTCache=" + cache))
        .flatMap(each -> CheckRuns.run(each, PACKAGE, "Restrictions", "Misuse", "Flatness"));
  }

  @Test
  void arraysDoWhatThoseOfHotSpotDo() {
    String program = PACKAGE + ".OrdinaryArrays";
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

  private static Stream<DynamicTest> check(Vm vm, String classes, String... options) {
    return CheckRuns.run(new Runner(vm, CLASS_PATH).with(options), PACKAGE, classes.split(" "));
  }
}
