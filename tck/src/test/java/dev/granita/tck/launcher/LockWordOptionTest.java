package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.tck.harness.GuestClasses;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code -Xlockword:}, and the memory that the nursery needs. */
class LockWordOptionTest {
  private static final String PROGRAM = "guest.memory.ShortLivedLocks";

  @TempDir Path directory;

  private static String classPath() {
    return GuestClasses.get().directory().toString();
  }

  @Test
  void whatPrintsTheConfigurationBeforeTheProgramRuns() throws Exception {
    String output =
        """
        Lock word configuration
        -Xlockword:mode=minimizeFootprint
        -Xlockword:lockword=java/lang/String
        collected true true
        locked 1000
        """;
    assertEquals(
        new Terminal.Result(0, output, ""),
        new Terminal(directory)
            .granita(
                "-Xlockword:mode=all,what,noLockword=java/lang/String",
                "-Xlockword:lockword=java/lang/String,mode=minimizeFootprint",
                "-cp",
                classPath(),
                PROGRAM));
  }

  @Test
  void refusesABadEntryAndListsTheGoodOnes() throws Exception {
    Terminal.Result result = new Terminal(directory).granita("-Xlockword:mode=none", "Main");
    assertEquals(1, result.status());
    assertTrue(
        result.stderr().startsWith("Error: Bad lock word entry 'mode=none'"), result.stderr());
    assertTrue(result.stderr().contains("mode=minimizeFootprint"), result.stderr());
  }

  /** An entry that stayed behind for each array would take more than twice this heap. */
  @Test
  void shortLivedArraysLeaveNothingBehind() throws Exception {
    assertEquals(
        new Terminal.Result(0, "collected true true\nlocked 2000000\n", ""),
        new Terminal(directory)
            .with("GRANITA_HOST_OPTIONS", "-Xmx64m")
            .granita(
                "--engine.Compilation=false", "-Darrays=2000000", "-cp", classPath(), PROGRAM));
  }
}
