package dev.granita.tck.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.tck.harness.GuestClasses;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The {@code -XX:AOT} flags, and what a process sees of its run when it starts from a cache. */
class AotFlagsTest {
  private static final String SECRET = "hush-hush";

  @TempDir static Path classes;
  @TempDir Path directory;

  @BeforeAll
  static void compile() throws Exception {
    GuestClasses.compile(Terminal.ROOT.resolve("tck/src/test/caches"), classes, List.of());
  }

  private static Terminal.Result run(Terminal terminal, String flags, String... program)
      throws Exception {
    return terminal.granita(
        Stream.of(flags.split(" "), new String[] {"-cp", classes.toString()}, program)
            .flatMap(Stream::of)
            .toArray(String[]::new));
  }

  private void assertSameAsColdBoot(String mode, String flags) throws Exception {
    Terminal terminal =
        new Terminal(directory).with("ODD", "odd").with("TZ", "Asia/Tokyo").with("LC_ALL", "C");
    Terminal.Result booted = run(terminal, "-XX:AOTMode=off " + flags, "RunState");
    assertEquals(0, booted.status(), booted::toString);
    assertEquals(booted, run(terminal, "-XX:AOTMode=" + mode + " " + flags, "RunState"));
  }

  @Test
  void aRestoredJdkKnowsThisRun() throws Exception {
    assertSameAsColdBoot(
        "on",
        "-ea -Dodd=1 -Duser.language=de -Duser.region=DE -Dfile.encoding=COMPAT -Dstderr.encoding=UTF-8"
            + " -Djava.io.tmpdir=missing --add-opens=java.base/java.lang=ALL-UNNAMED"
            + " -Dx=1 -Dport=80 --enable-native-access=ALL-UNNAMED");
  }

  @Test
  void anOptionThatBootReadsMakesItBoot() throws Exception {
    assertSameAsColdBoot("auto", "-XX:AutoBoxCacheMax=1000");
    Terminal.Result refused =
        run(new Terminal(directory), "-XX:AOTMode=on -Dline.separator=;", "RunState");
    assertEquals(
        new Terminal.Result(
            1,
            "",
            "granita: cannot use the default AOT cache: the property line.separator changes how the JDK boots\n"),
        refused);
  }

  /** The lock words make this very run write the snapshot too. */
  @Test
  void aCacheHoldsNothingOfItsTrainingRun() throws Exception {
    Path home = Files.createDirectory(directory.resolve(SECRET));
    Terminal terminal =
        new Terminal(home).with("ODD", SECRET).with("LD_LIBRARY_PATH", "/" + SECRET);
    String flags =
        "-XX:AOTCacheOutput=a.aot -Xlockword:mode=all -Duser.home=%1$s -Duser.name=%1$s -D%1$s=%1$s"
            .formatted(SECRET);
    Terminal.Result trained = run(terminal, flags, "RunState", SECRET);
    assertTrue(trained.stdout().contains(SECRET), trained::toString);
    String cache = Files.readString(home.resolve("a.aot"), ISO_8859_1);
    assertTrue(cache.contains("RunState"));
    assertFalse(cache.contains(SECRET));
  }

  @Test
  void recordsAndThenCreatesAsJep483Does() throws Exception {
    Terminal terminal = new Terminal(directory);
    assertEquals(
        0, run(terminal, "-XX:AOTMode=record -XX:AOTConfiguration=a.conf", "RunState").status());
    assertEquals(
        new Terminal.Result(0, "", ""),
        run(terminal, "-XX:AOTMode=create -XX:AOTConfiguration=a.conf -XX:AOTCache=a.aot"));
    Terminal.Result used =
        run(terminal, "-XX:AOTMode=on -XX:AOTCache=a.aot -verbose:class", "RunState");
    assertTrue(used.stdout().contains("] RunState source: shared objects file\n"), used::stderr);
  }

  @Test
  void refusesFlagsThatCannotWork() throws Exception {
    Map<String, String> complaints =
        Map.of(
            "-XX:AOTMode=sometimes", "must be one of",
            "-XX:AOTMode=record", "needs -XX:AOTConfiguration",
            "-XX:AOTCache=a -XX:AOTCacheOutput=b", "Only one of",
            "-XX:AOTCacheOutput=missing/a.aot", "its folder is missing",
            "-XX:AOTCacheOutput=.", "it is not a file");
    for (Map.Entry<String, String> complaint : complaints.entrySet()) {
      Terminal.Result result = run(new Terminal(directory), complaint.getKey(), "RunState");
      assertEquals(1, result.status());
      assertTrue(result.stderr().contains(complaint.getValue()), result::stderr);
    }
  }

  @Test
  void twoFirstRunsAtOnceLeaveOneGoodCacheAndADamagedOneIsMadeAgain() throws Exception {
    Terminal terminal = new Terminal(directory);
    Path folder = directory.resolve("caches");
    String[] arguments = {"-XX:AOTMode=on", "--granita.AOTFolder=" + folder, "--list-modules"};
    List<Process> both =
        List.of(terminal.startGranita(arguments), terminal.startGranita(arguments));
    for (Process process : both) {
      String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
      assertEquals(0, process.waitFor(), output);
    }
    Path cache;
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> all = files.toList();
      assertEquals(1, all.size(), all::toString);
      cache = all.getFirst();
    }
    Files.write(cache, Arrays.copyOf(Files.readAllBytes(cache), 1000));
    assertEquals("", terminal.granita(arguments).stderr());
    assertTrue(Files.size(cache) > 1000);

    Files.setPosixFilePermissions(
        folder, java.nio.file.attribute.PosixFilePermissions.fromString("rwxrwxrwx"));
    assertTrue(terminal.granita(arguments).stderr().contains("other users can write it"));
    assertEquals(0, terminal.granita(arguments[1], arguments[2]).status());
  }
}
