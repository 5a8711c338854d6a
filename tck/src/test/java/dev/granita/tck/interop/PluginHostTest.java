package dev.granita.tck.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the example on the distribution's jars, from a plain class path and with no flags. */
class PluginHostTest {
  @Test
  void theHostOutlivesItsCarelessPlugins() throws Exception {
    Path root = Path.of(System.getProperty("granita.root"));
    Process host =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                root.resolve("launcher/target/granita/lib") + "/*",
                "src/main/java/example/PluginHost.java",
                "plugins")
            .directory(root.resolve("examples/plugin-host").toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    assertLinesMatch(
        List.of(
            "Hoarder (failed: java.lang.OutOfMemoryError|was stopped).*",
            "Quitter exited with status 3",
            "Reader failed: java.nio.file.*",
            "Spinner was stopped: .*",
            "WordCount says: reading 2 lines",
            "WordCount returned {be=2, not=1, or=1, to=2}"),
        host.inputReader().lines().toList());
    assertEquals(0, host.waitFor());
  }
}
