package dev.granita.tck.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Command lines that are refused before any guest code runs. */
class RefusalTest {
  @TempDir static Path directory;

  @BeforeAll
  static void writeBrokenJars() throws IOException {
    Files.writeString(directory.resolve("text.jar"), "not a zip file");
    Files.createFile(directory.resolve("empty.jar"));
    Files.createDirectory(directory.resolve("directory.jar"));
    writeZip("no-manifest.jar", "readme", "text");
    writeZip("bad-manifest.jar", "META-INF/MANIFEST.MF", "no colon\r\n");
  }

  private static void writeZip(String name, String entry, String content) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(directory.resolve(name)))) {
      zip.putNextEntry(new ZipEntry(entry));
      zip.write(content.getBytes(UTF_8));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-unknown Main",
        "--unknown Main",
        "-XX:+Unknown Main",
        "-cp",
        "-Xmxbig Main",
        "@absent",
        "--class-path -ea Main",
        "-Xssbig Main",
        "-Xss2g Main",
        "-jar absent-é.jar",
        "-jar text.jar",
        "-jar empty.jar",
        "-jar directory.jar",
        "-jar no-manifest.jar",
        "-jar bad-manifest.jar",
      })
  void failsAsJavaDoes(String line) throws Exception {
    new Terminal(directory).assertSameAsJava(1, line.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"engine.Unknown", "granita.Unknown"})
  void namesAnUnknownPolyglotOption(String name) throws Exception {
    Terminal.Result result = new Terminal(directory).granita("--" + name, "Main");
    assertEquals(1, result.status());
    assertTrue(
        result.stderr().startsWith("Error: Could not find option with name " + name),
        result.stderr());
  }
}
