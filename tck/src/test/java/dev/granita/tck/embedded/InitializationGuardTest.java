package dev.granita.tck.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.granita.tck.embedded.CompilationLog.State;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * The life of a class-initialization guard in compiled code. The program prints a line at each
 * stage, and the test looks at the compiler's state before that print returns.
 */
class InitializationGuardTest {
  static final class Subject {
    static int uses;
    static int value;

    static {
      Program.whileInitializing();
      value = 42;
    }

    static int read() {
      return value;
    }
  }

  static final class Program {
    private static final Thread WAITER =
        new Thread(() -> System.out.println("waiter read " + early()));

    /** First runs while the class is being initialized, so each of its four uses has a guard. */
    static int early() {
      Subject.uses++;
      return new Subject().getClass() == Subject.class ? Subject.read() : -1;
    }

    /** The same code, which first runs afterwards. */
    static int late() {
      Subject.uses++;
      return new Subject().getClass() == Subject.class ? Subject.read() : -1;
    }

    static void whileInitializing() {
      // A class that is allocated often is allocated in another way.
      for (int i = 0; i < 1000; i++) {
        var _ = new Subject();
      }
      heat(Program::early, "warm");
      heat(Program::early, "still warm");
      WAITER.start();
      System.out.println("waiter started");
      heat(Program::early, "about to complete");
    }

    private static void heat(IntSupplier method, String stage) {
      for (int i = 0; i < 300; i++) {
        var _ = method.getAsInt();
      }
      System.out.println(stage);
    }

    public static void main(String[] arguments) throws InterruptedException {
      var _ = Subject.read();
      WAITER.join();
      heat(Program::early, "warm again");
      heat(Program::late, "done");
    }
  }

  /** The state of {@code early} when each line was printed. */
  private static final Map<String, State> STAGES = new ConcurrentHashMap<>();

  private static State late;

  @BeforeAll
  @Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  static void run() {
    String program = Program.class.getName();
    try (var log = new CompilationLog();
        Context context =
            Embedding.newContext(new Observer(log))
                .option("engine.CompilationFailureAction", "Throw")
                .option("engine.BackgroundCompilation", "false")
                .option("engine.MultiTier", "false")
                .option("engine.DynamicCompilationThresholds", "false")
                .option("engine.SingleTierCompilationThreshold", "50")
                .option("engine.CompileOnly", program + ".early," + program + ".late")
                .build()) {
      assertEquals(0, Embedding.launch(context, Program.class));
      late = log.stateOf(Program.class, "late");
    }
  }

  private static final class Observer extends OutputStream {
    private final CompilationLog log;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    Observer(CompilationLog log) {
      this.log = log;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      for (int i = 0; i < length; i++) {
        write(bytes[offset + i]);
      }
    }

    @Override
    public void write(int b) {
      if (b != '\n') {
        line.write(b);
        return;
      }
      String stage = line.toString(UTF_8);
      line.reset();
      // The first thread to fail the guard leaves the compiled code, to wait in the interpreter.
      while (stage.equals("waiter started") && log.stateOf(Program.class, "early").isCompiled()) {
        Thread.onSpinWait();
      }
      STAGES.put(stage, log.stateOf(Program.class, "early"));
    }
  }

  @Test
  void theInitializingThreadStaysInCompiledCode() {
    assertTrue(STAGES.get("warm").isCompiled());
    assertEquals(STAGES.get("warm"), STAGES.get("still warm"));
  }

  @Test
  void anotherThreadThatEntersTheCompiledCodeWaits() {
    assertTrue(STAGES.containsKey("waiter read 42"), STAGES.keySet()::toString);
  }

  @Test
  void completionInvalidatesTheAssumption() {
    assertTrue(STAGES.get("about to complete").isCompiled());
    State completed = STAGES.get("waiter read 42");
    assertFalse(completed.isCompiled());
    assertTrue(completed.invalidation().contains("class not initialized yet"), completed::toString);
  }

  @Test
  void codeCompiledAfterwardsIsThatOfAMethodThatNeverHadAGuard() {
    State recompiled = STAGES.get("warm again");
    assertTrue(recompiled.isCompiled());
    assertEquals(late.graph(), recompiled.graph());
    assertTrue(comparisonsIn(STAGES.get("warm")) > comparisonsIn(recompiled));
  }

  private static int comparisonsIn(State state) {
    return Collections.frequency(state.graph(), "ObjectEqualsNode");
  }
}
