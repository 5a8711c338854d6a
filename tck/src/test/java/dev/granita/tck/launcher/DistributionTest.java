package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
            .granita("-Xms8m", "-Xmx8m", "--help:compiler");
    assertPrints("--compiler.Inlining", result);
    assertTrue(
        Files.exists(Terminal.DISTRIBUTION.resolve("lib/host/cache")), "see cache.log there");
  }

  /** The cache holds whatever was compiled in training at C1's tier for good. */
  @Test
  void theHostGivesTheTranslatorPlainCodeAndTheInterpreterItsBest() throws Exception {
    String compiled =
        new Terminal(directory)
            .with("GRANITA_HOST_OPTIONS", "-Xbatch -XX:+PrintCompilation")
            .granita("--engine.Compilation=false", "--list-modules")
            .stderr();
    assertEquals(Set.of("1"), tiersOf("translate.MethodTranslator::translateBlocks", compiled));
    assertTrue(tiersOf("call.InvokeNode::executeObject", compiled).contains("4"));
  }

  private static Set<String> tiersOf(String method, String compiled) {
    return Pattern.compile("(\\d) +dev.granita." + method + " ")
        .matcher(compiled)
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.toSet());
  }

  @Test
  void theArchiveRunsAnywhereEvenIfItCannotPrepareItsHost() throws Exception {
    Terminal terminal = new Terminal(directory).with("TMPDIR", directory.toString());
    Path copy = Files.createDirectory(directory.resolve("là bas"));
    Path archive;
    try (var found = Files.newDirectoryStream(Terminal.DISTRIBUTION.getParent(), "*.tar.gz")) {
      archive = found.iterator().next();
    }
    String[] unpack = {"-xzf", archive.toString(), "-C", copy.toString(), "--strip-components=1"};
    assertPrints("", terminal.run(Path.of("tar"), unpack));
    // Unlike a read-only directory, a file in the way stops root too.
    Files.createFile(copy.resolve("lib/host"));
    Path link = Files.createSymbolicLink(directory.resolve("java"), Path.of("là bas/bin/granita"));
    assertPrints("--compiler.Inlining", terminal.run(link, "--help:compiler"));
    assertPrints("exports java.sql", terminal.run(link, "--describe-module", "java.sql"));
  }
}
