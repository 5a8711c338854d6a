package dev.granita.benchmarks;

import java.util.function.IntUnaryOperator;

/** The guest code of {@link EmbeddingBenchmark}. */
public final class Calculator {
  private int total;

  public static int add(int a, int b) {
    return a + b;
  }

  public int addLength(String text) {
    return total += text.length();
  }

  public static int repeat(IntUnaryOperator host, int times) {
    int value = 0;
    for (int i = 0; i < times; i++) {
      value = host.applyAsInt(value);
    }
    return value;
  }
}
