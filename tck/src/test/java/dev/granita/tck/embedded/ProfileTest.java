package dev.granita.tck.embedded;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an application cache's profiles do to compilation. */
class ProfileTest {
  /** The guest program. */
  public static final class Stepper {
    private static int state;

    private Stepper() {}

    /** Too long to be copied into its caller. */
    static void step(int i) {
      state = state * 31 + i;
      state ^= state >>> 7;
      state += i % 3 == 0 ? state << 2 : i;
    }

    public static void main(String[] arguments) {
      for (int i = Integer.getInteger("steps"); i > 0; i--) {
        step(i);
      }
    }
  }

  @TempDir Path directory;

  private boolean compiles(int steps, String option, String value) {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    try (Context context =
        Embedding.newContext(log)
            .logHandler(log)
            .option("engine.TraceCompilation", "true")
            .option("engine.BackgroundCompilation", "false")
            .option("engine.CompileOnly", "Stepper.step")
            // With its queue empty, Truffle takes as little as a sixteenth of these.
            .option("engine.FirstTierCompilationThreshold", "8000")
            .option("engine.LastTierCompilationThreshold", "10000")
            .option("granita.Properties.steps", Integer.toString(steps))
            .option(option, value)
            .build()) {
      Embedding.launch(context, Stepper.class);
    }
    return log.toString(StandardCharsets.UTF_8).contains("opt done");
  }

  @Test
  void aMethodThatWasHotInTrainingCompilesEarly() {
    String cache = directory.resolve("app.aot").toString();
    assertTrue(compiles(20_000, "granita.AOTCacheOutput", cache));
    assertTrue(compiles(250, "granita.AOTCache", cache));
    assertFalse(compiles(250, "granita.AOTMode", "auto"));
  }
}
