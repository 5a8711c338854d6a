package guest.files;

import guest.support.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary directory, whose name is kept out of what the cases print. */
final class Scratch implements AutoCloseable {
  private final Path root = Files.createTempDirectory("guest files").toRealPath();

  Scratch() throws IOException {}

  Path path(String name) {
    return root.resolve(name);
  }

  void show(String label, Cases.Case body) {
    System.out.println(label + ": " + Cases.outcome(body).replace(root.toString(), "~"));
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
