package dev.granita.tck.comparison;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.granita.tck.assembly.AssembledProgram;
import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import dev.granita.tck.random.RandomProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Assertions;

/**
 * Expression trees evaluate an operand when it is used, and bytecode when it is pushed. Generated
 * methods leave values on the stack across everything that could tell the two apart.
 *
 * <p>One try is a whole batch, because a process takes seconds to start; for the same reason
 * nothing is shrunk. A method's name holds its seed, and the first to differ is usually small.
 */
class EvaluationOrderTest {
  @Property(tries = 1, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void interpreted(@ForAll("manySeeds") List<Long> seeds) throws IOException {
    compare(Vm.INTERPRETED, seeds);
  }

  @Property(tries = 1, seed = "2", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void compiled(@ForAll("fewSeeds") List<Long> seeds) throws IOException {
    compare(Vm.COMPILED, seeds);
  }

  @Provide
  Arbitrary<List<Long>> manySeeds() {
    return seeds(600);
  }

  @Provide
  Arbitrary<List<Long>> fewSeeds() {
    return seeds(60);
  }

  private static Arbitrary<List<Long>> seeds(int count) {
    return Arbitraries.longs().between(0, 1L << 40).list().ofSize(count).uniqueElements();
  }

  private static void compare(Vm vm, List<Long> seeds) throws IOException {
    Path directory = GuestClasses.newDirectory("guest", "random");
    AssembledProgram program = RandomProgram.of(seeds);
    program.writeTo(directory);
    List<Path> classPath = List.of(directory, GuestClasses.get().directory());

    Outcome expected = new Runner(Vm.HOTSPOT, classPath).run(program.name());
    assertEquals(0, expected.status(), expected.errors());
    new Runner(vm, classPath)
        .run(program.name())
        .differenceFrom(expected)
        .map(text -> "classes in " + directory + " differ " + text)
        .ifPresent(Assertions::fail);
  }
}
