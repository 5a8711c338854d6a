package dev.granita.tck.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each run starts a VM, so each tries many options. The programs are in {@code test/launcher}. */
class ModulesAndSourcesTest {
  private static final Path SOURCES = Terminal.ROOT.resolve("tck/src/test/launcher");

  @TempDir static Path directory;
  private static Terminal terminal;

  @BeforeAll
  static void buildPrograms() throws IOException {
    terminal = new Terminal(directory);
    run(
        "javac -d <out>/patch --patch-module java.base=<in>/patch <in>/patch/java/util/Patched.java");
    run("javac -d <out>/boot <in>/boot/extra/Appended.java");
    run("jar -c -f <out>/boot.jar -m <in>/boot/manifest -C <out>/boot .");
    run(
        "javac -d <out>/modules/app --release 25 --enable-preview"
            + " <in>/app/module-info.java <in>/app/app/Main.java");
    run("javac -d <out>/main <in>/jar/Main.java <in>/jar/old/Edition.java");
    run("javac -d <out>/new <in>/jar/new/Edition.java");
    run("jar -c -f <out>/jars/edition.jar -C <out>/main Edition.class --release 25 -C <out>/new .");
    run("jar -c -f <out>/main.jar -m <in>/jar/manifest -C <out>/main Main.class");
  }

  private static void run(String line) {
    String[] words = line.split(" ", 2);
    String[] arguments =
        Stream.of(words[1].split(" "))
            .map(word -> word.replace("<in>", SOURCES.toString()))
            .map(word -> word.replace("<out>", directory.toString()))
            .toArray(String[]::new);
    ToolProvider tool = ToolProvider.findFirst(words[0]).orElseThrow();
    assertEquals(0, tool.run(System.out, System.err, arguments), line);
  }

  @Test
  void runsAModuleWithOptionsFromAFileAndAVariable() throws Exception {
    Files.writeString(
        directory.resolve("my options"),
        """
        -p modules --add-modules java.sql  # and java.xml, which it requires
        --add-reads app=java.sql --enable-native-access app
        --add-opens java.base/java.lang=app --add-exports=java.base/jdk.internal.misc=app
        --patch-module java.base=patch -Xbootclasspath/a:boot.jar
        -Xmx200m -XX:+UseSerialGC
        """
            .replace("\n", "\r\n"));
    terminal
        .with("JDK_JAVA_OPTIONS", "--enable-preview '-Dgreeting=good day'")
        .assertSameAsJava(0, "@my options", "-m", "app/app.Main", "-Xmx1k");
  }

  @Test
  void followsTheManifestOfAJar() throws Exception {
    terminal.assertSameAsJava(0, "-jar", "main.jar");
  }

  @Test
  void refusesPreviewFeaturesUnlessAsked() throws Exception {
    terminal.assertSameAsJava(1, "-cp", "modules/app", "app.Main");
  }

  @Test
  void saysWhyTheModuleSystemDoesNotStart() throws Exception {
    terminal.assertSameAsJava(1, "-m", "absent");
  }

  @Test
  void runsASourceFileAndListsItsClasses() throws Exception {
    Files.writeString(
        directory.resolve("Hello.java"), "void main(String[] names) { IO.println(names[0]); }");
    Terminal.Result result = terminal.granita("-verbose:class", "Hello.java", "world");
    assertEquals(0, result.status(), result::stderr);
    assertTrue(result.stdout().contains("\nworld\n"));
    assertTrue(result.stdout().contains("[class,load] java.lang.Object source: jrt:/java.base\n"));
    assertTrue(result.stdout().contains("[class,load] Hello source: file:"));
  }
}
