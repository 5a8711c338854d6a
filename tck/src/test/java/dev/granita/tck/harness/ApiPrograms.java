package dev.granita.tck.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** The guest programs that use the API, and so cannot run on HotSpot as the others do. */
public final class ApiPrograms {
  public static final Path API = GuestClasses.checkout().resolve("api/target/classes");

  private ApiPrograms() {}

  /**
   * Compiles a directory of the checkout. The path does not have the API, which Granita supplies.
   */
  public static List<Path> classPathOf(String sources) {
    return List.of(compile(sources), GuestClasses.get().directory());
  }

  /** Compiles a file or a directory of the checkout, and returns where the classes are. */
  public static Path compile(String sources) {
    try {
      Path directory = GuestClasses.newDirectory("guest", "api");
      GuestClasses.compile(
          GuestClasses.checkout().resolve(sources),
          directory,
          List.of(API, GuestClasses.get().directory()));
      return directory;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
