package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The start scripts, and the host that they prepare. */
class DistributionTest {
  @TempDir Path directory;

  private static void assertPrints(String text, Terminal.Result result) {
    assertEquals(0, result.status(), result::toString);
    assertEquals("", result.stderr());
    assertTrue(result.stdout().contains(text), result.stdout());
  }

  @Test
  void theCheckoutsScriptWorksThroughALinkAndDoesNotBuildAgain() throws Exception {
    Path link =
        Files.createSymbolicLink(directory.resolve("a link"), Terminal.ROOT.resolve("bin/granita"));
    assertPrints("Usage: granita", new Terminal(directory).run(link, "--help"));
  }

  /** With {@code AOTMode=on}, HotSpot refuses to start if the cache does not fit. */
  @Test
  void theHostUsesItsCacheAndHasTheGraalCompiler() throws Exception {
    Terminal.Result result =
        new Terminal(directory)
            .with("GRANITA_HOST_OPTIONS", "-XX:AOTMode=on")
            .granita("--help:compiler");
    assertPrints("--compiler.Inlining", result);
    assertTrue(
        Files.exists(Terminal.DISTRIBUTION.resolve("lib/host/cache")), "see cache.log there");
  }

  @Test
  void aCopyThatCannotPrepareItsHostStillHasTheGraalCompiler() throws Exception {
    Path copy = directory.resolve("là bas");
    copyFiles(Terminal.DISTRIBUTION.resolve("bin"), copy.resolve("bin"));
    copyFiles(Terminal.DISTRIBUTION.resolve("lib"), copy.resolve("lib"));
    // Unlike a read-only directory, a file in the way stops root too.
    Files.createFile(copy.resolve("lib/host"));
    assertPrints(
        "--compiler.Inlining",
        new Terminal(directory).run(copy.resolve("bin/granita"), "--help:compiler"));
  }

  private static void copyFiles(Path from, Path to) throws IOException {
    Files.createDirectories(to);
    try (Stream<Path> entries = Files.list(from)) {
      for (Path file : entries.filter(Files::isRegularFile).toList()) {
        Files.copy(file, to.resolve(file.getFileName()), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
  }
}
