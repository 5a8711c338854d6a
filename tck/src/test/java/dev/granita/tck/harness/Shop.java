package dev.granita.tck.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The programs that the tests of the tools run. */
public final class Shop {
  public static final Path SOURCES = GuestClasses.checkout().resolve("tck/src/test/tools");
  public static final Path CLASSES = compile();

  private Shop() {}

  private static Path compile() {
    try {
      Path directory = GuestClasses.newDirectory("tools", "classes");
      GuestClasses.compile(SOURCES, directory, List.of(ApiPrograms.API));
      return directory;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Path sourceOf(String program) {
    return SOURCES.resolve("shop/" + program + ".java");
  }

  /** The number of the line that ends in a comment with the given label. */
  public static int line(String program, String label) {
    try {
      List<String> lines = Files.readAllLines(sourceOf(program));
      for (int i = 0; i < lines.size(); i++) {
        if (lines.get(i).endsWith("// " + label)) {
          return i + 1;
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    throw new IllegalArgumentException(program + " has no label " + label);
  }
}
