package dev.granita.tck.applications;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import dev.granita.tck.harness.GuestClasses;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The jars that Maven copied to {@code tck/target/applications/<name>}, and the programs in {@code
 * tck/src/test/applications/<name>} that use them. They may also use {@code guest.support}.
 */
record Application(Path sources, List<Path> classPath) {
  /** Compiles the application's programs. */
  static Application named(String name) throws IOException {
    Path tck = GuestClasses.checkout().resolve("tck");
    Path sources = tck.resolve("src/test/applications").resolve(name);
    Path classes = GuestClasses.newDirectory("guest", name);
    List<Path> classPath;
    try (Stream<Path> jars = Files.list(tck.resolve("target/applications/" + name))) {
      classPath =
          Stream.concat(Stream.of(classes, sources, GuestClasses.get().directory()), jars.sorted())
              .toList();
    }
    GuestClasses.compile(sources, classes, classPath);
    return new Application(sources, classPath);
  }

  /** The status guards against both failing for some other reason than the one under test. */
  void assertSameAsHotSpot(int status, String mainClass, String... arguments) {
    Outcome expected =
        withoutTimes(new Runner(Vm.HOTSPOT, classPath).with("-Xmixed").run(mainClass, arguments));
    assertEquals(status, expected.status(), expected::toString);
    withoutTimes(new Runner(Vm.TIERED, classPath).run(mainClass, arguments))
        .differenceFrom(expected)
        .ifPresent(difference -> fail(difference));
  }

  private static Outcome withoutTimes(Outcome outcome) {
    return new Outcome(
        outcome.output().replaceAll("\\d+ ms", "some ms"), outcome.status(), outcome.errors());
  }
}
