package dev.granita.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.launcher.Command.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineParserTest {
  private static Command parse(String line) throws LaunchException {
    return CommandLineParser.parse(List.of(line.split(" ")), null);
  }

  private static Command.Run run(String line) throws LaunchException {
    return (Command.Run) parse(line);
  }

  @ParameterizedTest
  @CsvSource({
    "Main, .",
    "-cp a:b Main, a:b",
    "-classpath a Main, a",
    "--class-path a Main, a",
    "--class-path=a Main, a",
    "-cp a -cp b Main, b",
    "-cp a -Djava.class.path=b Main, b",
    "-cp a -jar app.jar, app.jar",
  })
  void findsTheClassPath(String line, String classPath) throws LaunchException {
    assertEquals(classPath, run(line).classPath());
  }

  @Test
  void theVariableIsOnlyTheDefaultClassPath() throws LaunchException {
    assertEquals(parse("-cp env Main"), CommandLineParser.parse(List.of("Main"), "env"));
    assertEquals(parse("-cp a Main"), CommandLineParser.parse(List.of("-cp", "a", "Main"), "env"));
  }

  @Test
  void optionsMayStandBetweenTheJarFlagAndTheJar() throws LaunchException {
    assertTrue(run("-jar -ea app.jar").isJar());
    assertEquals(parse("-ea -jar app.jar x"), parse("-jar -ea app.jar x"));
  }

  @Test
  void theLastDefinitionOfAPropertyWins() throws LaunchException {
    assertEquals(Map.of("a", "x=y", "b", ""), run("-Da=1 -Da=x=y -Db -D Main").properties());
  }

  @Test
  void assertionFlagsKeepTheirOrderInShortForm() throws LaunchException {
    assertEquals(
        List.of("-ea", "-da:a.b...", "-esa", "-ea:C", "-dsa"),
        run("-enableassertions -disableassertions:a.b... -enablesystemassertions -ea:C -dsa Main")
            .assertions());
  }

  @Test
  void aPolyglotOptionWithoutValueIsTrue() throws LaunchException {
    assertEquals(
        Map.of("engine.TraceCompilation", "true", "log.engine.level", "FINE"),
        run("--experimental-options --engine.TraceCompilation --log.engine.level=FINE Main")
            .polyglotOptions());
  }

  @ParameterizedTest
  @CsvSource({"300000, 300000", "512k, 524288", "8M, 8388608", "1g, 1073741824"})
  void readsStackSizes(String size, long bytes) throws LaunchException {
    assertEquals(bytes, run("-Xss" + size + " Main").stackSize());
  }

  @Test
  void requestsForInformationEndTheCommandLine() throws LaunchException {
    assertEquals(new Command.ShowVersion(Channel.STDOUT), parse("--version -unknown"));
    assertEquals(new Command.ShowVersion(Channel.STDERR), parse("-ea -version Main"));
    assertEquals(new Command.ShowUsage(Channel.STDOUT, 0), parse("--help"));
    assertEquals(new Command.ShowUsage(Channel.STDERR, 0), parse("-?"));
    assertEquals(new Command.ShowOptions("engine."), parse("--help:engine"));
  }

  @Test
  void withoutAProgramItShowsTheUsageAndFails() throws LaunchException {
    assertEquals(new Command.ShowUsage(Channel.STDERR, 1), parse("-ea"));
  }

  @ParameterizedTest
  @CsvSource({
    "-eager Main, Unrecognized option: -eager",
    "-cp, Error: -cp requires class path specification",
    "-classpath -ea Main, Error: -classpath requires class path specification",
    "-jar, Error: -jar requires jar file specification",
    "-Xss Main, Invalid thread stack size: -Xss",
    "-Xss-1 Main, Invalid thread stack size: -Xss-1",
    "-Xss99999999999t Main, Invalid thread stack size: -Xss99999999999t",
    "--log.level=loud Main, Error: log.level must be one of",
  })
  void rejects(String line, String start) {
    String message = assertThrows(LaunchException.class, () -> parse(line)).getMessage();
    assertTrue(message.startsWith(start), message);
  }

  @Property(seed = "1", tries = 200)
  void whateverFollowsTheMainClassReachesTheProgram(@ForAll List<String> arguments)
      throws LaunchException {
    List<String> line = new ArrayList<>(List.of("Main", "--help"));
    line.addAll(arguments);
    Command.Run run = (Command.Run) CommandLineParser.parse(line, null);
    assertEquals(line.subList(1, line.size()), run.arguments());
  }
}
