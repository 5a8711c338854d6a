package dev.granita.tck.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every guest program must print on Granita what it prints on HotSpot, and end the same way. */
class GuestProgramsTest {
  private static final String OWN_PROCESS = "guest.process.";
  private static final String NETWORK = "guest.network.";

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
    reference = run(Vm.HOTSPOT, programs);
  }

  @TestFactory
  Stream<DynamicTest> interpretedAfterAColdBoot() {
    return compare(Vm.COLD, programs);
  }

  /** With {@link #compiled}, every program also runs from the default cache. */
  @TestFactory
  Stream<DynamicTest> interpreted() {
    return compare(
        Vm.INTERPRETED, programs.stream().filter(GuestProgramsTest::needsNoCompiler).toList());
  }

  @TestFactory
  Stream<DynamicTest> compiled() {
    return compare(Vm.COMPILED, programs.stream().filter(p -> !needsNoCompiler(p)).toList());
  }

  @TestFactory
  Stream<DynamicTest> withTheJdkCompiledToo() {
    return compare(
        Vm.TIERED, programs.stream().filter(p -> p.startsWith("guest.library.")).toList());
  }

  /** A method that a tool watches has another translation, which must do the same. */
  @TestFactory
  Stream<DynamicTest> asToolsWatchThem() {
    List<String> names = programs.stream().filter(p -> p.matches(WORTH_WATCHING)).toList();
    Map<String, Outcome> outcomes =
        GuestClasses.get().on(Vm.TIERED).with("--granita.Debuggable").runTogether(names);
    return names.stream().map(name -> dynamicTest(name, () -> check(name, outcomes.get(name))));
  }

  /** Neither the end of a process nor sockets depend on the compiler, and take seconds to try. */
  private static boolean needsNoCompiler(String program) {
    return program.startsWith(OWN_PROCESS) || program.startsWith(NETWORK);
  }

  private static Stream<DynamicTest> compare(Vm vm, List<String> names) {
    Map<String, Outcome> outcomes = run(vm, names);
    return names.stream().map(name -> dynamicTest(name, () -> check(name, outcomes.get(name))));
  }

  private static void check(String name, Outcome actual) {
    Outcome expected = reference.get(name);
    assertFalse(expected.output().isEmpty(), name + " printed nothing: " + expected.errors());
    if (!name.startsWith(OWN_PROCESS)) {
      assertEquals(0, expected.status(), name + " failed on HotSpot: " + expected.errors());
    }
    actual.differenceFrom(expected).map(text -> name + " " + text).ifPresent(Assertions::fail);
  }

  private static Map<String, Outcome> run(Vm vm, List<String> names) {
    Runner runner = GuestClasses.get().on(vm);
    Map<String, Outcome> outcomes =
        runner.runTogether(names.stream().filter(name -> !name.startsWith(OWN_PROCESS)).toList());
    names.forEach(name -> outcomes.computeIfAbsent(name, runner::run));
    return outcomes;
  }
}
