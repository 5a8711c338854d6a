package dev.granita.tck.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Overlap;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;

/** Every guest program must print on Granita what it prints on HotSpot, and end the same way. */
class GuestProgramsTest {
  private static final String OWN_PROCESS = "guest.process.";
  private static final String NETWORK = "guest.network.";
  private static final String RACES = "guest\\.(stress\\..*|threads\\.MonitorStress)";

  private static final String WORTH_WATCHING =
      "guest\\.(assembled|virtual|bytecode\\.(Exc|Stack)).*";

  private static List<String> programs;
  private static Map<String, Outcome> reference;

  @BeforeAll
  static void runOnHotSpot() {
    String[] wanted = System.getProperty("granita.programs", "").split(",", -1);
    programs =
        GuestClasses.get().programs().stream()
            .filter(name -> Arrays.stream(wanted).anyMatch(name::contains))
            .toList();
    assertFalse(programs.isEmpty(), "no program has such a name");
    reference = run(on(Vm.HOTSPOT), programs);
  }

  /** The longest pass is the first. */
  @TestFactory
  Stream<DynamicContainer> programsThatNeedOneCore() {
    List<String> names = those(programs, p -> !p.matches(RACES));
    List<Pass> passes =
        List.of(
            new Pass("compiled", on(Vm.COMPILED), those(names, p -> !needsNoCompiler(p))),
            new Pass("interpreted after a cold boot", on(Vm.COLD), names),
            // With the first pass, every program also runs from the default cache.
            new Pass(
                "interpreted",
                on(Vm.INTERPRETED),
                those(names, GuestProgramsTest::needsNoCompiler)),
            new Pass(
                "with the JDK compiled too",
                on(Vm.TIERED),
                those(names, p -> p.startsWith("guest.library."))),
            // A method that a tool watches has another translation, which must do the same.
            new Pass(
                "as tools watch them",
                on(Vm.TIERED).with("--granita.Debuggable"),
                those(names, p -> p.matches(WORTH_WATCHING))));
    return Overlap.map(passes, Pass::compare).stream();
  }

  @TestFactory
  Stream<DynamicContainer> races() {
    List<String> names = those(programs, p -> p.matches(RACES));
    return Stream.of(
        new Pass("compiled", on(Vm.COMPILED), names).compare(),
        new Pass("interpreted after a cold boot", on(Vm.COLD), names).compare());
  }

  private record Pass(String title, Runner runner, List<String> names) {
    DynamicContainer compare() {
      Map<String, Outcome> outcomes = run(runner, names);
      return dynamicContainer(
          title,
          names.stream()
              .map(name -> dynamicTest(name, () -> check(title, name, outcomes.get(name)))));
    }
  }

  private static Runner on(Vm vm) {
    return GuestClasses.get().on(vm);
  }

  private static List<String> those(List<String> names, Predicate<String> filter) {
    return names.stream().filter(filter).toList();
  }

  /** Neither the end of a process nor sockets depend on the compiler, and take seconds to try. */
  private static boolean needsNoCompiler(String program) {
    return program.startsWith(OWN_PROCESS) || program.startsWith(NETWORK);
  }

  private static void check(String pass, String name, Outcome actual) {
    Outcome expected = reference.get(name);
    assertFalse(expected.output().isEmpty(), name + " printed nothing: " + expected.errors());
    if (!name.startsWith(OWN_PROCESS)) {
      assertEquals(0, expected.status(), name + " failed on HotSpot: " + expected.errors());
    }
    actual
        .differenceFrom(expected)
        .map(text -> name + ", " + pass + ", " + text)
        .ifPresent(Assertions::fail);
  }

  private static Map<String, Outcome> run(Runner runner, List<String> names) {
    Map<String, Outcome> outcomes =
        runner.runTogether(those(names, name -> !name.startsWith(OWN_PROCESS)));
    names.forEach(name -> outcomes.computeIfAbsent(name, runner::run));
    return outcomes;
  }
}
