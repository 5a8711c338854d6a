package dev.granita.tck.continuation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import dev.granita.tck.assembly.AssembledProgram;
import dev.granita.tck.harness.ApiPrograms;
import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Overlap;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import dev.granita.tck.random.RandomProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;

/**
 * Generated methods give HotSpot's results when they freeze in each call that has an effect: to
 * suspend, to be stored and read back, or to unmount their virtual thread. They also freeze at the
 * instruction that first needs their lazy class. One try is a whole batch, in two processes.
 */
class SuspendedAnywhereTest {
  private static final String DRIVER = "guest.support.Interruptions";

  /** More resumptions than it takes to compile the rest of a method. */
  private static final int HOT_ROUNDS = 12;

  @Property(tries = 1, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void interpreted(@ForAll @Size(150) @UniqueElements List<@LongRange Long> seeds)
      throws IOException {
    compare(Vm.INTERPRETED, seeds, 1);
  }

  @Property(tries = 1, seed = "2", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void compiled(@ForAll @Size(10) @UniqueElements List<@LongRange Long> seeds) throws IOException {
    compare(Vm.COMPILED, seeds, HOT_ROUNDS);
  }

  private static void compare(Vm vm, List<Long> seeds, int rounds) throws IOException {
    Path directory = GuestClasses.newDirectory("guest", "random");
    AssembledProgram program = RandomProgram.of(seeds);
    program.writeTo(directory);
    List<Path> classPath = new ArrayList<>(List.of(directory, ApiPrograms.API));
    classPath.addAll(ContinuationApiTest.CLASS_PATH);
    List<String> words = new ArrayList<>(List.of(program.name(), Integer.toString(rounds)));
    seeds.forEach(seed -> words.add(program.name() + "$Lazy" + seed));
    String[] arguments = words.toArray(new String[0]);

    Overlap.map(
            List.of("-Dparity=1", "-Dparity=0"), half -> difference(vm, classPath, half, arguments))
        .stream()
        .flatMap(Optional::stream)
        .forEach(text -> fail("classes in " + directory + " differ " + text));
  }

  private static Optional<String> difference(
      Vm vm, List<Path> classPath, String option, String[] arguments) {
    Outcome expected = new Runner(Vm.HOTSPOT, classPath).with(option).run(DRIVER, arguments);
    assertEquals(0, expected.status(), expected.errors());
    return new Runner(vm, classPath).with(option).run(DRIVER, arguments).differenceFrom(expected);
  }
}
