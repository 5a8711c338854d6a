package dev.granita.tck.continuation;

import dev.granita.tck.harness.GuestClasses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** The guest programs that use the API, and so cannot run on HotSpot as the others do. */
final class ApiPrograms {
  static final Path API = GuestClasses.checkout().resolve("api/target/classes");

  /** It does not have the API, which Granita supplies. */
  static final List<Path> CLASS_PATH =
      List.of(compile("tck/src/test/continuations"), GuestClasses.get().directory());

  private ApiPrograms() {}

  /** Compiles a file or a directory of the checkout, and returns where the classes are. */
  static Path compile(String sources) {
    try {
      Path directory = GuestClasses.newDirectory("guest", "continuations");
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
