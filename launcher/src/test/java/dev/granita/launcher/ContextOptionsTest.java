package dev.granita.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContextOptionsTest {
  private static Map<String, String> optionsOf(String... line) throws LaunchException {
    return ContextOptions.of((Command.Run) CommandLineParser.parse(List.of(line), null), "/jdk");
  }

  @Test
  void restatesEveryFlag() throws LaunchException {
    assertEquals(
        Map.of(
            "granita.JavaHome", "/jdk",
            "granita.HostFiles", "true",
            "granita.Classpath", "app.jar",
            "granita.Assertions", "-ea,-da:a...",
            "granita.StackSize", "1048576",
            "granita.Properties.a.b", "c",
            "granita.Properties.sun.java.command", "app.jar x y",
            "granita.Properties.sun.java.launcher", "SUN_STANDARD"),
        optionsOf("-ea", "-da:a...", "-Xss1m", "-Da.b=c", "-jar", "app.jar", "x", "y"));
  }

  @Test
  void explicitOptionsOverrideTheLaunchersOwn() throws LaunchException {
    assertEquals("false", optionsOf("--granita.HostFiles=false", "Main").get("granita.HostFiles"));
  }

  @Test
  void expandsWildcardsToJarsAndKeepsOtherEntries(@TempDir Path lib)
      throws IOException, LaunchException {
    for (String name : List.of("b.JAR", "a.jar", "c.zip")) {
      Files.createFile(lib.resolve(name));
    }
    assertEquals(
        ":" + lib + "/a.jar:" + lib + "/b.JAR:" + lib + "/none/*:",
        optionsOf("-cp", ":" + lib + "/*:" + lib + "/none/*:", "Main").get("granita.Classpath"));
  }
}
