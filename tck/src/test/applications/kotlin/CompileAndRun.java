import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;

/** Compiles {@code Shapes.kt}, prints a hash of each file that results, and runs the program. */
public class CompileAndRun {
  public static void main(String[] arguments) throws Exception {
    URL library = kotlin.Unit.class.getProtectionDomain().getCodeSource().getLocation();
    Path classes = Path.of("classes");
    String[] options = {
      "-no-stdlib",
      "-no-reflect",
      "-Xdisable-default-scripting-plugin",
      "-cp",
      Path.of(library.toURI()).toString(),
      "-d",
      classes.toString(),
      arguments[0]
    };
    System.out.println("compiling");
    System.out.println(new K2JVMCompiler().exec(System.out, options));
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        System.out.println(file + " " + Arrays.hashCode(Files.readAllBytes(file)));
      }
    }
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      loader.loadClass("ShapesKt").getMethod("main").invoke(null);
    }
  }
}
