package dev.granita.launcher;

import static dev.granita.launcher.Lines.parse;
import static dev.granita.launcher.Lines.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.launcher.Command.Channel;
import dev.granita.launcher.Command.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Main -jar x                       | CLASS Main [-jar, x]",
        "Absent.java                       | CLASS Absent.java []",
        "-jar -ea app.jar x                | JAR app.jar [x]",
        "-p lib -m app/a.Main -ea          | MODULE app/a.Main [-ea]",
        "--module=app @x                   | MODULE app [@x]",
        "-d java.sql -p lib                | DESCRIBE_MODULE java.sql []",
        "--list-modules -p lib             | LIST_MODULES  []",
        "@-cp,lib,Main,x y @z              | CLASS Main [x, y, @z]",
        "-cp @lib @Main @x                 | CLASS Main [@x]",
        "@@Main @@x                        | CLASS @Main [@@x]",
        "@-ea,@Nested                      | CLASS @Nested []",
        "--disable-@files @Main            | CLASS @Main []",
      })
  void findsWhatToRun(String line, String expected) throws LaunchException {
    Command.Run run = run(line);
    assertEquals(expected, run.mode() + " " + run.target() + " " + run.arguments());
  }

  @Test
  void aSourceFileGoesToTheJdksSourceLauncher(@TempDir Path directory)
      throws IOException, LaunchException {
    String file = Files.createFile(directory.resolve("Hello.java")).toString();
    Command.Run byName = (Command.Run) parse(List.of(file, "x"), Map.of()).getLast();
    assertEquals(Mode.MODULE, byName.mode());
    assertEquals(List.of(file, "x"), byName.arguments());

    Command.Run byOption = run("--source 21 script");
    assertEquals(byName.target(), byOption.target());
    assertEquals(
        List.of("-Djdk.internal.javac.source=21", "--add-modules=ALL-DEFAULT"),
        byOption.options().inputArguments());
  }

  @Test
  void variablesSurroundTheCommandLine() throws LaunchException {
    Map<OptionVariable, String> variables =
        Map.of(
            OptionVariable.JAVA_TOOL_OPTIONS, " -Da=1 ",
            OptionVariable.JDK_JAVA_OPTIONS, "-Db='x \"y'z\t-p lib @-Dc",
            OptionVariable._JAVA_OPTIONS, "-De");
    Command.Run run = (Command.Run) parse(List.of("-Dd", "Main"), variables).getLast();
    assertEquals(
        List.of("-Da=1", "-Db=x \"yz", "--module-path=lib", "-Dc", "-Dd", "-De"),
        run.options().inputArguments());
  }

  @ParameterizedTest
  @CsvSource({
    "-jar x, Option -jar is not allowed",
    "@-version, Option -version is not allowed",
    "-cp lib Main, Cannot specify main class",
    "-Da=\"b, Unmatched quote",
  })
  void aVariableHoldsOnlyOptions(String value, String problem) {
    Map<OptionVariable, String> variables = Map.of(OptionVariable.JDK_JAVA_OPTIONS, value);
    assertEquals(
        "Error: " + problem + " in environment variable JDK_JAVA_OPTIONS",
        assertThrows(LaunchException.class, () -> parse(List.of("Main"), variables)).getMessage());
  }

  @Test
  void requestsForInformationEndTheCommandLine() throws LaunchException {
    assertEquals(List.of(new Command.ShowVersion(Channel.STDOUT)), parse("--version -unknown"));
    assertEquals(List.of(new Command.ShowVersion(Channel.STDERR)), parse("-ea -version Main"));
    assertEquals(List.of(new Command.ShowUsage(Channel.STDOUT, 0)), parse("--help"));
    assertEquals(List.of(new Command.ShowUsage(Channel.STDERR, 0)), parse("-?"));
    assertEquals(List.of(new Command.ShowOptions("engine.")), parse("--help:engine"));
  }

  @Test
  void someInformationComesBeforeTheRest() throws LaunchException {
    assertEquals(new Command.ShowVersion(Channel.STDERR), parse("-showversion Main").getFirst());
    Command.Run settings = (Command.Run) parse("-XshowSettings:vm -version").getFirst();
    assertEquals(Mode.SHOW_SETTINGS, settings.mode());
  }

  @Test
  void withoutAProgramItShowsTheUsageAndFails() throws LaunchException {
    assertEquals(List.of(new Command.ShowUsage(Channel.STDERR, 1)), parse("-ea"));
  }

  @ParameterizedTest
  @CsvSource({
    "-eager Main, Unrecognized option: -eager",
    "-cp, Error: -cp requires class path specification",
    "-classpath -ea Main, Error: -classpath requires class path specification",
    "-jar, Error: -jar requires jar file specification",
    "-p, Error: -p requires module path specification",
    "--module=, Error: --module= requires module name",
    "--add-opens -ea Main, Error: --add-opens requires modules to be specified",
    "--source 25 -jar x, Error: Option -jar is not allowed with --source",
    "-Xss Main, Invalid thread stack size: -Xss",
    "-Xss-1 Main, Invalid thread stack size: -Xss-1",
    "-Xss99999999999t Main, Invalid thread stack size: -Xss99999999999t",
    "-XX:+Unknown Main, Unrecognized VM option 'Unknown'",
    "-XX:+MaxHeapSize Main, Unexpected +/- setting in VM option 'MaxHeapSize'",
    "-XX:UseG1GC Main, Missing +/- setting for VM option 'UseG1GC'",
    "-XX:MaxGCPauseMillis=x Main, Improperly specified VM option 'MaxGCPauseMillis=x'",
    "-XX:MaxGCPauseMillis Main, Improperly specified VM option 'MaxGCPauseMillis'",
    "-javaagent:a.jar Main, Error: agents are not supported",
    "-agentlib:jdwp=server=y Main, Error: agents are not supported",
    "--log.level=loud Main, Error: log.level must be one of",
  })
  void rejects(String line, String start) {
    String message = assertThrows(LaunchException.class, () -> parse(line)).getMessage();
    assertTrue(message.startsWith(start), message);
  }

  @Property(seed = "1", tries = 200)
  void whateverFollowsTheMainClassReachesTheProgram(@ForAll List<String> arguments)
      throws LaunchException {
    List<String> line = new ArrayList<>(List.of("Main", "--help", "@x"));
    line.addAll(arguments);
    Command.Run run = (Command.Run) parse(line, Map.of()).getLast();
    assertEquals(line.subList(1, line.size()), run.arguments());
  }
}
