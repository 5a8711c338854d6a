package dev.granita.tck.continuation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.tck.harness.ApiPrograms;
import dev.granita.tck.harness.Outcome;
import dev.granita.tck.harness.Runner;
import dev.granita.tck.harness.Vm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example is killed, and another process finishes its work. */
class LongJobTest {
  @Test
  void carriesOnFromItsLastCheckpoint(@TempDir Path directory) throws Exception {
    Path classes = ApiPrograms.compile("examples/LongJob.java");
    Path checkpoint = directory.resolve("checkpoint");
    List<String> command = Vm.INTERPRETED.command();
    command.addAll(List.of("-cp", classes.toString(), "LongJob", checkpoint.toString(), "13"));
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process first = builder.start();
    try {
      assertEquals("checkpoint 1", first.inputReader(UTF_8).readLine());
      assertEquals("checkpoint 2", first.inputReader(UTF_8).readLine());
    } finally {
      first.destroyForcibly().waitFor();
    }

    Outcome second = new Runner(Vm.TIERED, List.of(classes)).run("LongJob", checkpoint.toString());
    List<String> lines = second.output().lines().toList();
    assertEquals(0, second.status(), second.errors());
    assertTrue(lines.getFirst().startsWith("carrying on after checkpoint"), second.output());
    assertFalse(lines.contains("checkpoint 2"), second.output());
    assertEquals("881500 walks of length 13", lines.getLast());
    assertFalse(Files.exists(checkpoint));
  }
}
