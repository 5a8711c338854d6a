package dev.granita.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContextOptionsTest {
  private static Map<String, String> optionsOf(String line) throws LaunchException {
    return ContextOptions.of(Lines.run(line), "/jdk");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Main | Classpath | .",
        "-m app | Classpath | ''",
        "-cp a -classpath b:c Main | Classpath | b:c",
        "--class-path=a Main | Classpath | a",
        "-cp a -Djava.class.path=b Main | Classpath | b",
        "-cp a -jar app.jar | Classpath | app.jar",
        "-Da=1 -Da=x=y Main | Properties.a | x=y",
        "-Db -D Main | Properties.b | ''",
        "-jar app.jar x y | Properties.sun.java.command | app.jar x y",
        "-enableassertions -disableassertions:a... -dsa Main | Assertions | -ea,-da:a...,-dsa",
        "-Xss300000 Main | StackSize | 300000",
        "-Xss8M Main | StackSize | 8388608",
        "-XX:ThreadStackSize=512 Main | StackSize | 524288",
        "-Xss1m -Xss0 Main | StackSize |",
        "-p a -p b Main | Properties.jdk.module.path | b",
        "-m app/a.Main | Properties.jdk.module.main | app",
        "--add-opens a/b=c --add-opens=d/e=f Main | Properties.jdk.module.addopens.1 | d/e=f",
        "-Xbootclasspath/a:a -Xbootclasspath/a:b Main | Properties.jdk.boot.class.path.append | a:b",
        "-XX:MaxDirectMemorySize=1k Main | Properties.sun.nio.MaxDirectMemorySize | 1024",
        "--enable-preview Main | EnablePreview | true",
        "-verbose:class Main | VerboseClass | true",
        "Main | ProcessSignals | true",
        "-Xrs Main | ProcessSignals | false",
        "-cp a -ea -server -p lib Main | InputArguments.1 | --module-path=lib",
        "--granita.HostFiles=false Main | HostFiles | false",
        "--experimental-options --granita.Flag Main | Flag | true",
      })
  void restates(String line, String option, String value) throws LaunchException {
    assertEquals(value, optionsOf(line).get("granita." + option));
  }

  @Test
  void theOldestOptionsMeanWhatTheirSuccessorsDo() throws LaunchException {
    assertEquals(
        optionsOf("-Xmx1g -Xms64m -Xss2m -Xverify:all Main"),
        optionsOf("-mx1g -ms64m -ss2m -verify Main"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xmx1g -Xms64m -Xmn16m -Xshare:off -Xlog:gc*:file=gc.log -verbose:gc -server",
        "-XX:+UseG1GC -XX:-TieredCompilation -XX:TieredStopAtLevel=1 -XX:MaxRAMPercentage=75.0",
        "-XX:MaxMetaspaceSize=256m -XX:+HeapDumpOnOutOfMemoryError -XX:HeapDumpPath=dumps",
        "-XX:MaxPermSize=1g -XX:+IgnoreUnrecognizedVMOptions",
      })
  void tuningFlagsChangeNothingButTheInputArguments(String flags) throws LaunchException {
    Map<String, String> options = optionsOf(flags + " Main");
    options.keySet().removeIf(name -> name.startsWith("granita.InputArguments."));
    assertEquals(optionsOf("Main"), options);
  }

  @Test
  void expandsWildcardsToJarsAndKeepsOtherEntries(@TempDir Path lib)
      throws IOException, LaunchException {
    for (String name : List.of("b.JAR", "a.jar", "c.zip")) {
      Files.createFile(lib.resolve(name));
    }
    VmOptions variable = new VmOptions(":" + lib + "/*:" + lib + "/none/*:");
    Command.Run run = new Command.Run(Command.Mode.CLASS, "Main", List.of(), variable);
    assertEquals(
        ":" + lib + "/a.jar:" + lib + "/b.JAR:" + lib + "/none/*:",
        ContextOptions.of(run, "/jdk").get("granita.Classpath"));
  }
}
