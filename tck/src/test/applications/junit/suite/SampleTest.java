package suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One test for each way in which JUnit finds, runs and reports them. */
class SampleTest {
  @Test
  void failsOnPurpose() {
    assertEquals(List.of(1, 2), List.of(2, 1));
  }

  @Test
  @Disabled("on purpose")
  void isSkipped() {}

  @Test
  void isAborted() {
    assumeTrue(false, "on purpose");
  }

  @Test
  @Timeout(600)
  void getsADirectory(@TempDir Path directory) throws IOException {
    assertEquals("text", Files.readString(Files.writeString(directory.resolve("file"), "text")));
  }

  @ParameterizedTest
  @CsvSource({"1, 2, 3", "-4, 4, 0"})
  void adds(int left, int right, long sum) {
    assertEquals(sum, left + right);
  }

  @TestFactory
  Stream<DynamicTest> reverses() {
    return Stream.of("level", "noon")
        .map(w -> dynamicTest(w, () -> assertEquals(w, new StringBuilder(w).reverse().toString())));
  }

  @Nested
  class EmptyList {
    @Test
    void hasNoFirstElement() {
      assertThrows(IndexOutOfBoundsException.class, () -> List.of().get(0));
    }
  }
}
