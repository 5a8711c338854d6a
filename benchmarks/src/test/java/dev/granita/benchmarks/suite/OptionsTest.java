package dev.granita.benchmarks.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  private static final Path ROOT = Path.of(System.getProperty("granita.root"));

  private static List<String> selected(String... arguments) throws IOException {
    return new Options(ROOT, List.of(arguments))
        .select(Catalogue.tables(ROOT)).stream()
            .flatMap(table -> table.programs().stream())
            .map(Program::id)
            .toList();
  }

  @Test
  void aSizeLimitsOnlyTheApplications() throws IOException {
    assertEquals(
        List.of("Hello-start", "xz-small"),
        selected("--parts=startup,applications", "--programs=Hello,xz", "--sizes=small"));
  }

  @Test
  void heldOutApplicationsAreInNoOtherPart() throws IOException {
    List<String> others = selected("--parts=applications,memory,warmup,context");
    assertEquals(
        List.of("javaparser-small", "javaparser-large", "saxon-small", "saxon-large"),
        selected("--parts=held-out").stream().distinct().toList());
    assertFalse(selected("--parts=held-out").stream().anyMatch(others::contains));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--part=peak", "--parts", "--parts=", "--programs=h3", "--runs=0", "h2"})
  void aMistakeIsRefused(String argument) {
    assertThrows(SuiteException.class, () -> selected(argument));
  }
}
