package dev.granita.classfile;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JdkImageTest {
  private static final Path HOME = Path.of(System.getProperty("java.home"));

  @Test
  void readsWhatTheJdkReads() throws IOException {
    JdkImage image = JdkImage.open(HOME);
    try (ModuleReader reader = ModuleFinder.ofSystem().find("java.base").orElseThrow().open()) {
      for (String name : reader.list().toList()) {
        try (InputStream expected = reader.open(name).orElseThrow()) {
          assertArrayEquals(expected.readAllBytes(), image.read("java.base", name), name);
        }
        assertNull(image.read("java.base", name + "x"));
        assertNull(image.read("java.bas", name));
      }
    }
    assertEquals(Files.size(image.file()), image.mapping().byteSize());
  }

  @Test
  void readsACompressedImage(@TempDir Path directory) throws IOException {
    Path home = directory.resolve("small jdk");
    String[] arguments = {"--add-modules=java.base", "--compress=zip-1", "--output=" + home};
    assertEquals(
        0, ToolProvider.findFirst("jlink").orElseThrow().run(System.out, System.err, arguments));
    assertArrayEquals(
        JdkImage.open(HOME).read("java.base", "java/lang/String.class"),
        JdkImage.open(home).read("java.base", "java/lang/String.class"));
  }

  @Test
  void refusesOtherFiles(@TempDir Path home) throws IOException {
    Path file = Files.createDirectory(home.resolve("lib")).resolve("modules");
    Files.writeString(file, "This is long enough to hold the header of an image.");
    assertEquals(
        file + " is not a JDK image",
        assertThrows(IOException.class, () -> JdkImage.open(home)).getMessage());
  }
}
