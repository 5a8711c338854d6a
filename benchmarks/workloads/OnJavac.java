import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Compiles copies of some probes, each in a package of its own, and sums the class files. */
public class OnJavac {
  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("javac");
    List<String> command = new ArrayList<>(List.of("-proc:none", "-cp", folder.toString()));
    for (int copy = 0; copy < Integer.parseInt(args[0]); copy++) {
      Path sources = Files.createDirectory(folder.resolve("copy" + copy));
      for (String name : List.of("Probe.java", "Everyday.java", "Modern.java")) {
        String source = Files.readString(Path.of(args[1], "..", "probes", name));
        Path file = Files.writeString(sources.resolve(name), "package copy" + copy + ";" + source);
        command.add(file.toString());
      }
    }
    int status = com.sun.tools.javac.Main.compile(command.toArray(String[]::new));
    long sum = sumAndDelete(folder);
    if (status != 0) {
      throw new AssertionError("javac ended with " + status);
    }
    System.out.println(sum);
  }

  private static long sumAndDelete(Path folder) throws IOException {
    var sum = new CRC32();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        if (file.toString().endsWith(".class")) {
          sum.update(Files.readAllBytes(file));
        }
        Files.delete(file);
      }
    }
    return sum.getValue();
  }
}
