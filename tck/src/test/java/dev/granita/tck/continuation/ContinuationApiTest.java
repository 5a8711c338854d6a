package dev.granita.tck.continuation;

import dev.granita.tck.harness.ApiPrograms;
import dev.granita.tck.harness.CheckRuns;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the checks in {@code guest.continuations}, and reports each as a test. */
class ContinuationApiTest {
  static final List<Path> CLASS_PATH = ApiPrograms.classPathOf("tck/src/test/continuations");

  @TestFactory
  Stream<DynamicTest> interpreted() {
    return run(Vm.INTERPRETED, "Running", "Storing", "Reading");
  }

  @TestFactory
  Stream<DynamicTest> compiled() {
    return run(Vm.COMPILED, "Running");
  }

  private static Stream<DynamicTest> run(Vm vm, String... classes) {
    return CheckRuns.run(new Runner(vm, CLASS_PATH), "guest.continuations", classes);
  }
}
