package dev.granita.tck.harness;

import dev.granita.tck.assembly.AssembledProgram;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The class files of all guest programs, compiled and assembled. */
public record GuestClasses(Path directory, List<ClassModel> classes) {
  private static final class Shared {
    static final GuestClasses INSTANCE = build();
  }

  /** The classes for this run of the tests, built at the first call. */
  public static GuestClasses get() {
    return Shared.INSTANCE;
  }

  /** The names of the classes that have a main method, in a fixed order. */
  public List<String> programs() {
    return classes.stream()
        .filter(type -> type.methods().stream().anyMatch(m -> m.methodName().equalsString("main")))
        .map(type -> type.thisClass().asInternalName().replace('/', '.'))
        .filter(name -> !name.startsWith("guest.support.") && !name.contains("$"))
        .sorted()
        .toList();
  }

  public Runner on(Vm vm) {
    return new Runner(vm, List.of(directory));
  }

  public static Path checkout() {
    return Path.of(System.getProperty("granita.root")).toAbsolutePath();
  }

  /** A new, empty directory in the build's output. */
  public static Path newDirectory(String parent, String prefix) throws IOException {
    Path base = Files.createDirectories(checkout().resolve("tck/target").resolve(parent));
    return Files.createTempDirectory(base, prefix + "-");
  }

  private static GuestClasses build() {
    try {
      Path directory = newDirectory("guest", "classes");
      compile(checkout().resolve("tck/src/test/guest"), directory, List.of(directory));
      for (AssembledProgram program : AssembledProgram.corpus()) {
        program.writeTo(directory);
      }
      List<ClassModel> classes = new ArrayList<>();
      for (Path file : filesUnder(directory, ".class")) {
        classes.add(ClassFile.of().parse(file));
      }
      return new GuestClasses(directory, classes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Compiles a source file, or all those under a directory. */
  public static void compile(Path sources, Path directory, List<Path> classPath)
      throws IOException {
    String in = String.join(File.pathSeparator, classPath.stream().map(Path::toString).toList());
    String out = directory.toString();
    String[] arguments =
        Stream.concat(
                Stream.of("-g", "-parameters", "-proc:none", "-nowarn", "-cp", in, "-d", out),
                filesUnder(sources, ".java").stream().map(Path::toString))
            .toArray(String[]::new);
    var messages = new ByteArrayOutputStream();
    if (ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments) != 0) {
      throw new IllegalStateException(messages.toString(Charset.defaultCharset()));
    }
  }

  private static List<Path> filesUnder(Path directory, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files.filter(file -> file.toString().endsWith(suffix)).toList();
    }
  }
}
