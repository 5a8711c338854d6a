package dev.granita.tck.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.OutputStream;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

/** What is left of calls and their results in compiled code. */
class CompiledCallsTest {
  /** The guest program. Its callees have loops, so that only Graal can inline them. */
  public static final class Caller {
    private static final Shape[] SHAPES = {new Dot(), new Line(500)};
    private static double total;

    private Caller() {}

    interface Shape {
      int length();
    }

    record Dot() implements Shape {
      @Override
      public int length() {
        return 0;
      }
    }

    record Line(int length) implements Shape {}

    static double seldom(double x) {
      for (int i = 0; i < 3; i++) {
        x = x * x + total;
      }
      return x;
    }

    static double often(double x) {
      while (x > 2) {
        x = Math.sqrt(x);
      }
      return x;
    }

    static void coldCallsFirst(int n) {
      if (n % 8 == 0) {
        total = seldom(seldom(seldom(seldom(seldom(seldom(seldom(seldom(n))))))));
        total = seldom(seldom(seldom(seldom(seldom(seldom(seldom(seldom(n))))))));
      }
      for (int i = 0; i < 4; i++) {
        total = often(n + i);
      }
    }

    static int longer(int length) {
      for (Shape shape : SHAPES) {
        if (shape.length() > length) {
          return 1;
        }
      }
      return length;
    }

    static void mergedResults() {
      total = longer(SHAPES[total == 1 ? 1 : 0].length());
    }

    public static void main(String[] arguments) {
      for (int n = 0; n < 400; n++) {
        coldCallsFirst(n);
      }
      for (int n = 0; n < 400; n++) {
        mergedResults();
      }
    }
  }

  private static List<String> graphOf(String method) {
    try (CompilationLog log = new CompilationLog();
        Context context =
            Embedding.newContext(OutputStream.nullOutputStream())
                .option("engine.BackgroundCompilation", "false")
                .option("engine.MultiTier", "false")
                .option("engine.DynamicCompilationThresholds", "false")
                .option("engine.SingleTierCompilationThreshold", "100")
                .option("engine.CompileOnly", "Caller." + method)
                .option("compiler.InliningExpansionBudget", "1200")
                .build()) {
      assertEquals(0, Embedding.launch(context, Caller.class));
      return log.stateOf(Caller.class, method).graph();
    }
  }

  @Test
  void theInliningBudgetGoesToTheMostFrequentCall() {
    List<String> graph = graphOf("coldCallsFirst");
    assertTrue(graph.contains("InvokeWithExceptionNode"), "the budget must not reach all calls");
    assertTrue(graph.contains("SqrtNode"), graph::toString);
  }

  @Test
  void aPrimitiveThatSeveralWaysLeadToIsNotBoxed() {
    List<String> graph = graphOf("mergedResults");
    assertFalse(graph.stream().anyMatch(node -> node.matches("(?i).*boxnode")), graph::toString);
  }
}
