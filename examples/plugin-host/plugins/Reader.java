import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Reads a file of the host's project. */
public class Reader {
  public static Object run(List<String> lines, Consumer<String> log) throws IOException {
    return Files.readString(Path.of("pom.xml"));
  }
}
