package dev.granita.tck.launcher;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import java.io.BufferedReader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** SIGINT and SIGHUP take the path of SIGTERM, but a build in the background may ignore them. */
class SignalTest {
  private static final int KILLED_BY_SIGTERM = 128 + 15;

  @Test
  @Timeout(value = 4, unit = MINUTES, threadMode = SEPARATE_THREAD)
  void signalsReachHandlersAndRunShutdownHooks(@TempDir Path directory) throws Exception {
    Terminal terminal = new Terminal(directory);
    Path source = Terminal.ROOT.resolve("tck/src/test/launcher/AwaitSignals.java");
    assertEquals(0, terminal.jdkTool("javac", "-d", ".", source.toString()).status());
    Process process = terminal.startGranita("AwaitSignals");
    try {
      BufferedReader output = process.inputReader();
      assertEquals("ready", output.readLine());
      terminal.run(Path.of("bash"), "-c", "kill -USR1 " + process.pid());
      assertEquals("SIGUSR1 handler, daemon: true", output.readLine());
      terminal.run(Path.of("bash"), "-c", "kill -TERM " + process.pid());
      assertEquals("hook", output.readLine());
      assertEquals(KILLED_BY_SIGTERM, process.waitFor());
    } finally {
      process.destroyForcibly();
    }
  }
}
