package dev.granita.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The processor's errors and its memory. That the tables work, every guest program shows. */
class NativesProcessorTest {
  private static final String ANNOTATIONS =
      """
      @interface Natives { String[] value(); }
      @interface Native { String[] name() default {}; String descriptor() default ""; }
      """;

  @TempDir Path output;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Native void m(java.util.List<String> list) {}                | cannot take or return
          @Native Integer m() { return 0; }                             | cannot take or return
          @Native void m(String[] names) {}                             | use Object[]
          @Native private void m() {}                                   | cannot be private
          @Native void m(Object a) {} @Native void m(byte[] a) {}       | a/B.m(L) is already bound
          @Native(descriptor = "(J)V") void m(int a) {}                 | do not fit (J)V
          @Native(descriptor = "J") void m(long a) {}                   | Not a method descriptor
          Sample(int a) {} @Native void m() {}                          | Declare a constructor
          class Nested { @Native void m() {} }                          | needs a top-level
          """)
  void refuses(String members, String message) {
    String errors = process(ANNOTATIONS + "@Natives(\"a/B\") class Sample { " + members + " }");
    assertTrue(errors.contains(message), errors);
  }

  @Test
  void indexKeepsClassesThatAreNotCompiledAgain() throws IOException {
    String kept = ANNOTATIONS + "@Natives(\"a/Kept\") class Kept { @Native void m() {} }";
    assertEquals("", compile(kept, "-proc:none"));
    process(kept + "@Natives(\"a/Deleted\") class Deleted { @Native void m() {} }");

    process("@Natives(\"a/Added\") class Added { @Native void m() {} }");

    String index = Files.readString(output.resolve("dev/granita/natives/NativeIndex.java"));
    assertEquals(
        List.of("case \"a/Added\":", "case \"a/Kept\":"),
        index.lines().map(String::strip).filter(line -> line.startsWith("case")).toList());
  }

  /** The generated sources name the runtime, which is absent here, so their errors are ignored. */
  private String process(String declarations) {
    return compile(declarations, "-proc:only");
  }

  private String compile(String declarations, String mode) {
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    JavaFileObject source =
        SimpleJavaFileObject.forSource(
            URI.create("string:///Sample.java"), "package dev.granita.natives; " + declarations);
    String directory = output.toString();
    var options = List.of(mode, "-sourcepath", "", "-cp", directory, "-d", directory);
    var task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, diagnostics, options, null, List.of(source));
    task.setProcessors(List.of(new NativesProcessor()));
    task.call();
    return String.join(
        "\n",
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> source.equals(diagnostic.getSource()))
            .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
            .toList());
  }
}
