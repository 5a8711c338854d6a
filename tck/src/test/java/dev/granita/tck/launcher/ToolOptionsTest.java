package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.tck.harness.Shop;
import dev.granita.tck.launcher.Terminal.Result;
import java.io.BufferedReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options of the profilers, and where they find sources. */
class ToolOptionsTest {
  private static final String CLASSES = Shop.CLASSES.toString();

  @TempDir Path directory;
  private Terminal terminal;

  @BeforeEach
  void open() {
    terminal = new Terminal(directory);
  }

  private static void assertMatches(String text, String... patterns) {
    for (String pattern : patterns) {
      assertTrue(Pattern.compile(pattern).matcher(text).find(), pattern + " in\n" + text);
    }
  }

  @Test
  void samplerShowsTheProgramAndNotTheJdk() throws Exception {
    Result result = terminal.granita("--cpusampler=calltree", "-cp", CLASSES, "shop.Busy");
    assertEquals(0, result.status(), result::toString);
    assertMatches(
        result.stdout(),
        " shop.Busy.main .*\n  shop.Busy.spin .*\n   shop.Busy.relay .*\n    shop.Busy.grind ",
        "Busy.java~10-13");
    assertFalse(result.stdout().contains("java.lang."), result::stdout);
  }

  @Test
  void flameGraphShowsTheJdkOnRequest() throws Exception {
    terminal.granita("--cpusampler=flamegraph", "--granita.ShowJdk", "-cp", CLASSES, "shop.Busy");
    String graph = Files.readString(directory.resolve("flamegraph.svg"));
    assertMatches(graph, "Busy.grind in shop", "VirtualThread.run.* in java.lang", "src.zip!");
    assertFalse(graph.contains("$$Lambda"));
  }

  @Test
  void coverageFindsSourcesBesideAJarAndReportsAfterAnExit() throws Exception {
    Path sources = Files.createDirectories(directory.resolve("src/shop"));
    String text = Files.readString(Shop.sourceOf("Till"));
    Files.writeString(sources.resolve("Till.java"), text.replace("\n", "\r\n"));
    terminal.jdkTool("jar", "cfe", "épicerie 1.jar", "shop.Till", "-C", CLASSES, ".");
    terminal.jdkTool("jar", "cf", "épicerie 1-sources.jar", "-C", "src", ".");
    Result result =
        terminal.granita(
            "--coverage", "--coverage.Output=detailed", "-jar", "épicerie 1.jar", "exit");
    assertEquals(3, result.status(), result::toString);
    assertMatches(
        result.stdout(), "1-sources.jar!/shop/Till.java", "\n\\+ .*Zoë.*// first", "\n- .*// tax");
  }

  @Test
  void lcovAndTheTracersReportAfterAnUncaughtException() throws Exception {
    Result result =
        terminal.granita(
            "--coverage.Output=lcov",
            "--coverage.Count",
            "--cputracer",
            "--memtracer.Output=typehistogram",
            "--granita.SourcePath=" + Shop.SOURCES,
            "-cp",
            CLASSES,
            "shop.Till",
            "fail");
    assertEquals(1, result.status(), result::toString);
    assertMatches(
        result.stdout(),
        Pattern.quote("SF:" + Shop.sourceOf("Till") + "\n"),
        "DA:" + Shop.line("Till", "sum") + ",300\n",
        "FNDA:0,shop.Till.refund\n",
        "shop.Till.add\\(String\\) +\\| +300 ",
        "shop.Till\\$Item +\\| +300 ");
  }

  @Test
  void toolsWorkWithAStaleSourceAndWithNoDebugInformation() throws Exception {
    terminal.jdkTool("javac", "-g:none", "-d", "bare", Shop.sourceOf("Till").toString());
    Files.copy(
        Shop.CLASSES.resolve("shop/Till$Item.class"),
        directory.resolve("bare/shop/Till$Item.class"),
        StandardCopyOption.REPLACE_EXISTING);
    Files.writeString(directory.resolve("bare/shop/Till.java"), "class Till {}");
    Result result =
        terminal.granita("--cputracer", "--coverage.Output=lcov", "-cp", "bare", "shop.Till");
    assertEquals("", result.stderr());
    assertMatches(
        result.stdout(),
        "shop.Till.add\\(String\\) +\\| +300 .*Till.class",
        "shop.Till.total +\\| +1 ",
        "shop.Till\\$Item.cents +\\| +300 .*Till.java~13",
        "FNDA:0,shop.Till.refund\n");
  }

  @Test
  void insightHearsFromAllThreads() throws Exception {
    Files.writeString(
        directory.resolve("count.js"),
        """
        let rounds = 0;
        insight.on('enter', (ctx, frame) => { rounds += frame.round; },
            {roots: true, rootNameFilter: '.*Shifts.rest'});
        insight.on('close', () => print(`${rounds} rounds`));
        """);
    assertEquals(
        new Result(0, "closed\n60 rounds\n", ""),
        terminal.granita("--insight=count.js", "-cp", CLASSES, "shop.Shifts"));
  }

  @Test
  void inspectorListensOnLoopback() throws Exception {
    Process process = terminal.startGranita("--inspect=0", "-cp", CLASSES, "shop.Till");
    try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
      Matcher address = Pattern.compile("ws://(127.0.0.1:\\d+)/").matcher(output.readLine());
      assertTrue(address.find());
      URI version = URI.create("http://" + address.group(1) + "/json/version");
      try (var answer = version.toURL().openStream()) {
        assertMatches(
            new String(answer.readAllBytes(), StandardCharsets.UTF_8), "Protocol-Version");
      }
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void helpListsTheOptions() throws Exception {
    assertMatches(
        terminal.granita("--help:tools").stdout(),
        "--cpusampler.Period",
        "--dap.Suspend",
        "--insight");
  }

  @Test
  void badOptionsGetOneClearError() throws Exception {
    Files.writeString(directory.resolve("broken.js"), "insight.on(");
    for (String option :
        List.of(
            "--cpusampler.Bogus",
            "--cpusampler.Period=0",
            "--coverage.OutputFile=no/such/folder",
            "--insight=absent.js",
            "--insight=broken.js")) {
      Result result = terminal.granita(option, "-cp", CLASSES, "shop.Till");
      assertEquals(1, result.status(), option);
      assertTrue(result.stderr().startsWith("Error"), result::toString);
      assertFalse(result.stderr().contains("\tat "), result::toString);
    }
  }
}
