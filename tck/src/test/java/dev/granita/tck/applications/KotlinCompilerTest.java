package dev.granita.tck.applications;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class KotlinCompilerTest {
  @Test
  void writesTheSameClassFilesAndRunsThem() throws IOException {
    Application kotlin = Application.named("kotlin");
    kotlin.assertSameAsHotSpot(
        0, "CompileAndRun", kotlin.sources().resolve("Shapes.kt").toString());
  }
}
